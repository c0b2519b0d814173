package ghostlight.ui.slots;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.Slot;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A slot's name, the way to its findings, and the corrections that concern all of it. */
final class SlotHeader extends HBox {
    private final SlotsModel model;
    private final Shell shell;
    private final Latest counting;
    private final Label name = Widgets.withId("slot-name", Widgets.label("", "detail-title"));
    private final Hyperlink findings = Widgets.withId("slot-findings", new Hyperlink());

    SlotHeader(SlotsModel model, Corrector corrector, Shell shell) {
        this.model = model;
        this.shell = shell;
        counting = shell.latest();
        MenuButton menu = new MenuButton(
                Messages.text("screen.correct"),
                new FontIcon(Feather.EDIT_3),
                item("slot-rename", "screen.correct.rename", corrector::rename),
                item("slot-merge", "screen.correct.merge", corrector::merge),
                item("slot-many-valued", "screen.correct.manyValued", corrector::markManyValued),
                new SeparatorMenuItem(),
                item("slot-corrections", "screen.correct.list", slot -> corrector.showCorrections()));
        menu.setMinWidth(USE_PREF_SIZE);
        findings.setMinWidth(USE_PREF_SIZE);
        getStyleClass().addAll("row", "detail-header");
        getChildren().addAll(name, Widgets.spacer(), findings, Widgets.withId("slot-correct", menu));
        model.shown.subscribe(shown -> update());
        shell.store().decisionsProperty().subscribe(decisions -> update());
    }

    private void update() {
        SlotsModel.Shown shown = model.shown.get();
        if (shown == null) {
            return;
        }
        Slot slot = shown.slot();
        Audit audit = shell.store().audit();
        Map<String, Decision> decisions = shell.store().decisions();
        name.setText(Words.name(slot));
        findings.setOnAction(event -> shell.navigator().showFindings(FindingFilter.ALL.withSlot(slot.id())));
        counting.run(
                progress -> audit.findings().stream()
                        .filter(finding -> slot.id().equals(finding.slotId()) && !finding.isQuestion())
                        .filter(finding -> !decisions.containsKey(finding.id()))
                        .count(),
                open -> {
                    findings.setText(Messages.text("screen.findings", open));
                    Widgets.setShown(findings, open > 0);
                });
    }

    private MenuItem item(String id, String key, Consumer<Slot> action) {
        return Links.item(
                id,
                key,
                () -> Optional.ofNullable(model.shown.get())
                        .map(SlotsModel.Shown::slot)
                        .ifPresent(action));
    }
}
