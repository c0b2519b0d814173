package ghostlight.ui.context;

import ghostlight.app.AgentContext;
import ghostlight.model.EvidencePack;
import ghostlight.model.Memory;
import ghostlight.model.Snapshot;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Follows the question, the scope and the audit, and works out in the background what the screen shows. */
final class ContextModel {
    sealed interface Result {}

    /** With no question: the snapshot, as text for a prompt. */
    record State(int slots, String text, List<String> lines) implements Result {}

    record Answer(List<Memory> hits, EvidencePack pack) implements Result {}

    final StringProperty question = new SimpleStringProperty("");
    final ObservableList<String> scopes = FXCollections.observableArrayList();
    final ObjectProperty<String> scope = new SimpleObjectProperty<>();
    final ObjectProperty<Result> result = new SimpleObjectProperty<>();

    private final Latest opening;
    private final Latest asking;
    private @Nullable AgentContext context;

    ContextModel(Shell shell) {
        opening = shell.latest();
        asking = shell.latest();
        question.subscribe(this::update);
        scope.subscribe(this::update);
        shell.store().auditProperty().subscribe(audit -> opening.run(progress -> new AgentContext(audit), this::use));
    }

    private void use(AgentContext opened) {
        String chosen = scope.get();
        context = opened;
        scopes.setAll(opened.scopes());
        scope.set(scopes.contains(chosen) ? chosen : scopes.stream().findFirst().orElse(null));
        update();
    }

    private void update() {
        AgentContext current = context;
        String asked = question.get().strip();
        String whose = scope.get();
        if (current != null && (scopes.isEmpty() || scopes.contains(whose))) {
            asking.run(progress -> resultOf(current, asked, whose), result::set);
        }
    }

    private static Result resultOf(AgentContext context, String question, @Nullable String scope) {
        if (!question.isEmpty()) {
            return new Answer(context.search(question, scope), context.evidence(question, scope));
        }
        Snapshot snapshot = context.snapshot(scope, null);
        String text = AgentContext.text(snapshot, Locale.getDefault(Locale.Category.DISPLAY));
        return new State(snapshot.entries().size(), text, text.lines().toList());
    }
}
