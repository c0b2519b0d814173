package ghostlight.ui.findings;

import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Mutes;
import ghostlight.ui.settings.MutesForm;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The top of a story: its rule and severity, what is wrong in one sentence, and a menu for not being told again. */
final class Headline extends VBox {
    private final Shell shell;
    private final Label severity = new Label();
    private final Label question = Widgets.label(RuleNames.ofRule(Finding.QUESTION_RULE), "badge", "tone-accent");
    private final Label note = Widgets.label("", "muted");
    private final Label scope = Widgets.label("", "badge");
    private final Hyperlink slot = Widgets.styled(new Hyperlink(Messages.text("ui.story.openSlot")), "caption");
    private final MenuButton menu =
            Widgets.withId("switches", Widgets.iconMenu(Feather.BELL_OFF, Messages.text("ui.mutes.menu")));
    private final Label sentence = Widgets.withId("sentence", Widgets.paragraph("", "story-title"));

    Headline(Shell shell) {
        this.shell = shell;
        getStyleClass().add("column");
        slot.setMinWidth(USE_PREF_SIZE);

        getChildren().addAll(Widgets.row(severity, question, note, scope, Widgets.spacer(), slot, menu), sentence);
    }

    void show(Story story) {
        Finding finding = story.finding();
        Tag.of(finding.severity()).showOn(severity);
        Widgets.setShown(severity, !finding.isQuestion());
        Widgets.setShown(question, finding.isQuestion());
        note.setText(finding.isQuestion() ? ageOf(story) : RuleNames.ofRule(finding.rule()));
        scope.setText(Words.line(finding.scope()));
        Widgets.setShown(scope, !finding.scope().equals(Memory.DEFAULT_SCOPE));
        Widgets.setShown(slot, story.slot() != null);
        Optional.ofNullable(story.slot())
                .ifPresent(known -> slot.setOnAction(event -> shell.navigator().showSlot(known.id())));
        offerSwitches(story);
        sentence.setText(finding.isQuestion() ? Messages.text("ui.question.title") : story.say(finding.message()));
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
                Messages.text("ui.mutes.thisRule", RuleNames.ofRule(rule)),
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
        menu.getItems().add(Widgets.menuItem(name, action));
    }
}
