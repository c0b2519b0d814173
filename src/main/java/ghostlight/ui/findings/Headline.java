package ghostlight.ui.findings;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Mutes;
import ghostlight.model.Severity;
import ghostlight.ui.settings.MutesForm;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.SeverityBadge;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The top of a story: its rule and severity, what is wrong in one sentence, and a menu for not being told again. */
final class Headline extends VBox {
    private final Shell shell;
    private final SeverityBadge severity = new SeverityBadge(Severity.LOW);
    private final Label question = Widgets.label(Names.ofRule(Finding.QUESTION_RULE), "badge", "tone-accent");
    private final Label note = Widgets.label("", "muted");
    private final Label scope = Widgets.label("", "badge");
    private final Hyperlink slot = Widgets.styled(new Hyperlink(Messages.text("ui.story.openSlot")), "caption");
    private final MenuButton menu = Widgets.withId("switches", new MenuButton("", new FontIcon(Feather.BELL_OFF)));
    private final Label sentence = Widgets.withId("sentence", Widgets.paragraph("", "story-title"));

    Headline(Shell shell) {
        this.shell = shell;
        getStyleClass().add("column");
        menu.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT, Tweaks.NO_ARROW);
        menu.setAccessibleText(Messages.text("ui.mutes.menu"));
        menu.setTooltip(new Tooltip(menu.getAccessibleText()));
        getChildren().addAll(Widgets.row(severity, question, note, scope, Widgets.spacer(), slot, menu), sentence);
    }

    void show(Story story) {
        Finding finding = story.finding();
        severity.show(finding.severity());
        Widgets.setShown(severity, !finding.isQuestion());
        Widgets.setShown(question, finding.isQuestion());
        note.setText(finding.isQuestion() ? ageOf(story) : Names.ofRule(finding.rule()));
        scope.setText(Words.line(finding.scope()));
        Widgets.setShown(scope, !finding.scope().equals(Memory.DEFAULT_SCOPE));
        Widgets.setShown(slot, story.slot() != null);
        Optional.ofNullable(story.slot())
                .ifPresent(known -> slot.setOnAction(event -> shell.navigator().showSlot(known.id())));
        offerSwitches(story);
        sentence.setText(finding.isQuestion() ? Messages.text("ui.question.title") : Messages.text(finding.message()));
    }

    private static String ageOf(Story story) {
        Duration age = story.age();
        if (age == null || age.isNegative()) {
            return "";
        }
        long months = age.dividedBy(ChronoUnit.MONTHS.getDuration());
        return months > 0
                ? Messages.text("ui.question.months", months)
                : Messages.text("ui.question.days", age.toDays());
    }

    private void offerSwitches(Story story) {
        String rule = story.finding().rule();
        menu.getItems().clear();
        add(
                Messages.text("ui.mutes.thisRule", Names.ofRule(rule)),
                () -> MutesForm.switchOff(shell, new Mutes(Set.of(rule), Set.of())));
        story.subjects().stream()
                .filter(memory -> memory.form() != Form.RECORD)
                .map(memory -> memory.place().file())
                .findFirst()
                .ifPresent(file -> add(
                        Messages.text("ui.mutes.thisFile", file),
                        () -> MutesForm.switchOff(shell, new Mutes(Set.of(), Set.of(file)))));
        add(Messages.text("ui.command.mutes"), () -> MutesForm.ask(shell));
    }

    private void add(String name, Runnable action) {
        MenuItem item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        menu.getItems().add(item);
    }
}
