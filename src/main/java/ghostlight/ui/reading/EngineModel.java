package ghostlight.ui.reading;

import ghostlight.app.EngineChoice;
import ghostlight.app.reading.Models;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Shell;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The choice of engine, and the local models that one of them needs. */
final class EngineModel {
    final ObjectProperty<List<Models.Offer>> offers = new SimpleObjectProperty<>(List.of());
    final BooleanProperty usable = new SimpleBooleanProperty();
    final BooleanProperty withChinese = new SimpleBooleanProperty(true);
    final ObjectProperty<EngineChoice> engine = new SimpleObjectProperty<>(EngineChoice.BUILTIN);
    final Activity installing;

    private record Found(List<Models.Offer> offers, boolean usable) {}

    private final Shell shell;
    private final Models models;

    EngineModel(Shell shell) {
        this.shell = shell;
        models = shell.store().app().models();
        installing = new Activity(shell);
        look();
    }

    Path folder() {
        return models.folder();
    }

    /** What one click would fetch. */
    long missingMegabytes() {
        return offers.get().stream()
                .filter(offer -> !offer.installed() && (withChinese.get() || !offer.forChinese()))
                .mapToLong(Models.Offer::megabytes)
                .sum();
    }

    void install() {
        boolean englishOnly = !withChinese.get();
        installing.start(
                progress -> {
                    models.install(englishOnly, progress);
                    return found();
                },
                found -> {
                    show(found);
                    shell.notifier().success(Messages.text("reading.models.done"));
                    choose(EngineChoice.MODEL);
                },
                this::look);
    }

    void choose(EngineChoice choice) {
        engine.set(choice);
        shell.store().changeOptions(options -> options.withEngine(choice));
    }

    private void look() {
        shell.run(progress -> found(), this::show);
    }

    private Found found() {
        return new Found(models.offers(), models.installed());
    }

    private void show(Found found) {
        EngineChoice chosen = shell.store().session().options().engine();
        offers.set(found.offers());
        usable.set(found.usable());
        engine.set(
                found.usable() && (chosen == null || chosen == EngineChoice.MODEL)
                        ? EngineChoice.MODEL
                        : EngineChoice.BUILTIN);
    }
}
