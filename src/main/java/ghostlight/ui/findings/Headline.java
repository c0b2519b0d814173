package ghostlight.ui.findings;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import ghostlight.i18n.Messages;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Mutes;
import ghostlight.model.Slot;
import ghostlight.ui.settings.MutesForm;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.SeverityBadge;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The top of a story: its rule and severity, what is wrong in one sentence, and a menu for not being told again. */
final class Headline extends VBox {
    Headline(Story story, Shell shell) {
        getStyleClass().add("column");
        Finding finding = story.finding();
        HBox facts = Widgets.row(
                finding.isQuestion()
                        ? Widgets.label(Names.ofRule(finding.rule()), "badge", "tone-accent")
                        : new SeverityBadge(finding.severity()),
                Widgets.label(finding.isQuestion() ? ageOf(story) : Names.ofRule(finding.rule()), "muted"));
        if (!finding.scope().equals(Memory.DEFAULT_SCOPE)) {
            facts.getChildren().add(Widgets.label(finding.scope(), "badge"));
        }
        facts.getChildren().add(Widgets.spacer());
        Slot slot = story.slot();
        if (slot != null) {
            Runnable open = () -> shell.navigator().showSlot(slot.id());
            facts.getChildren().add(Widgets.styled(Widgets.link(Messages.text("ui.story.openSlot"), open), "caption"));
        }
        facts.getChildren().add(switches(story, shell));
        String sentence = finding.isQuestion() ? Messages.text("ui.question.title") : Messages.text(finding.message());
        getChildren().addAll(facts, Widgets.withId("sentence", Widgets.paragraph(sentence, "story-title")));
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

    private static MenuButton switches(Story story, Shell shell) {
        String rule = story.finding().rule();
        MenuButton menu = Widgets.withId("switches", new MenuButton("", new FontIcon(Feather.BELL_OFF)));
        menu.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT, Tweaks.NO_ARROW);
        menu.setAccessibleText(Messages.text("ui.mutes.menu"));
        menu.setTooltip(new Tooltip(menu.getAccessibleText()));
        add(
                menu,
                Messages.text("ui.mutes.thisRule", Names.ofRule(rule)),
                () -> MutesForm.switchOff(shell, new Mutes(Set.of(rule), Set.of())));
        story.subjects().stream()
                .filter(memory -> memory.form() != Form.RECORD)
                .map(memory -> memory.place().file())
                .findFirst()
                .ifPresent(file -> add(
                        menu,
                        Messages.text("ui.mutes.thisFile", file),
                        () -> MutesForm.switchOff(shell, new Mutes(Set.of(), Set.of(file)))));
        add(menu, Messages.text("ui.command.mutes"), () -> MutesForm.ask(shell));
        return menu;
    }

    private static void add(MenuButton menu, String name, Runnable action) {
        MenuItem item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        menu.getItems().add(item);
    }
}
