package ghostlight.ui.shared;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;

/** A shell around a given audit. It runs work inline, says yes to every question, and records what it was asked. */
public final class FakeShell implements OpenStore, Dialogs {
    public final SimpleObjectProperty<Audit> audit = new SimpleObjectProperty<>();
    public final SimpleObjectProperty<Map<String, Decision>> decisions = new SimpleObjectProperty<>(Map.of());
    public final List<Target> shown = new ArrayList<>();
    public final List<Notifier.Notice> notices = new ArrayList<>();
    public final List<String> asked = new ArrayList<>();
    public String typedText = "";
    public Path chosenPath;
    public boolean confirms = true;
    public int refreshes;
    public Ghostlight app;
    public Session session;

    public FakeShell(Audit first) {
        audit.set(first);
    }

    public Shell shell() {
        return new Shell(this, shown::add, new InlineTasks(), notices::add, this);
    }

    @Override
    public ReadOnlyObjectProperty<Audit> auditProperty() {
        return audit;
    }

    @Override
    public ReadOnlyObjectProperty<Map<String, Decision>> decisionsProperty() {
        return decisions;
    }

    @Override
    public Ghostlight app() {
        return app;
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public void refresh() {
        refreshes++;
    }

    @Override
    public void changeOptions(UnaryOperator<AuditOptions> change) {
        session.setOptions(change.apply(session.options()));
        refresh();
    }

    @Override
    public void confirm(String title, String explanation, String confirmLabel, Runnable confirmed) {
        answer(title, confirmed);
    }

    @Override
    public void confirm(String title, Node content, String confirmLabel, Runnable confirmed) {
        answer(title, confirmed);
    }

    @Override
    public void confirmLoss(String title, String explanation, String confirmLabel, Runnable confirmed) {
        answer(title, confirmed);
    }

    @Override
    public void askText(String title, String label, String initial, Consumer<String> answered) {
        answer(title, () -> answered.accept(typedText));
    }

    @Override
    public void show(String title, Node content) {
        asked.add(title);
    }

    @Override
    public void chooseFileToSave(String title, String suggestedName, Consumer<Path> chosen) {
        answer(title, () -> chosen.accept(chosenPath));
    }

    @Override
    public void chooseFiles(String title, Consumer<List<Path>> chosen) {
        answer(title, () -> chosen.accept(List.of(chosenPath)));
    }

    @Override
    public void chooseFolder(String title, Consumer<Path> chosen) {
        answer(title, () -> chosen.accept(chosenPath));
    }

    @Override
    public void close() {}

    private void answer(String title, Runnable yes) {
        asked.add(title);
        if (confirms) {
            yes.run();
        }
    }
}
