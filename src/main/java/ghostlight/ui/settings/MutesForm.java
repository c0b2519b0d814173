package ghostlight.ui.settings;

import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Mutes;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Switches rules and paths off for the open store. */
public final class MutesForm extends VBox {
    private static final int COLUMNS = 3;

    private final Map<String, CheckBox> rules = new LinkedHashMap<>();
    private final TextField paths = Widgets.withId("muted-paths", new TextField());

    private MutesForm(Mutes mutes) {
        getStyleClass().addAll("settings", "sheet-text", "wide");
        GridPane grid = Widgets.styled(Forms.form(), "rules");
        for (String rule : Session.ruleIds()) {
            CheckBox box = Widgets.withId("rule-" + rule, new CheckBox(RuleNames.ofRule(rule)));
            box.setSelected(!mutes.rules().contains(rule));
            RuleNames.whyItMatters(rule).ifPresent(why -> explain(box, why));
            GridPane.setHgrow(box, Priority.ALWAYS);
            grid.add(box, rules.size() % COLUMNS, rules.size() / COLUMNS);
            rules.put(rule, box);
        }
        paths.setText(String.join("; ", new TreeSet<>(mutes.paths())));
        paths.setAccessibleText(Messages.text("ui.mutes.paths"));
        getChildren()
                .addAll(
                        Widgets.section(Messages.text("ui.mutes.rules"), grid),
                        Widgets.section(
                                paths.getAccessibleText(),
                                paths,
                                Widgets.paragraph(Messages.text("ui.mutes.pathsHint"), "caption")));
    }

    public static void ask(Shell shell) {
        Session session = shell.store().session();
        shell.run(progress -> session.mutes(), mutes -> {
            MutesForm form = new MutesForm(mutes);
            shell.dialogs()
                    .confirm(
                            Messages.text("ui.mutes.title"),
                            form,
                            Messages.text("ui.mutes.save"),
                            () -> form.save(shell));
        });
    }

    /** Adds to what is switched off, and offers the way back. */
    public static void switchOff(Shell shell, Mutes more) {
        Session session = shell.store().session();
        shell.runInOrder(
                progress -> {
                    Mutes before = session.mutes();
                    session.setMutes(
                            new Mutes(union(before.rules(), more.rules()), union(before.paths(), more.paths())));
                    return before;
                },
                before -> {
                    shell.store().refresh();
                    shell.notifier()
                            .show(new Notifier.Notice(
                                    Notifier.Tone.INFO,
                                    Messages.text("ui.mutes.done"),
                                    new Notifier.Offer(Messages.text("ui.history.undo"), () -> set(shell, before))));
                });
    }

    private static Set<String> union(Set<String> one, Set<String> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
    }

    private static void explain(CheckBox box, String why) {
        Tooltip tooltip = new Tooltip(why);
        tooltip.setWrapText(true);
        tooltip.getStyleClass().add("long");
        box.setTooltip(tooltip);
    }

    private void save(Shell shell) {
        Mutes chosen = new Mutes(
                rules.keySet().stream()
                        .filter(rule -> !Objects.requireNonNull(rules.get(rule)).isSelected())
                        .collect(Collectors.toSet()),
                Stream.of(paths.getText().split("[;；]", -1))
                        .map(String::strip)
                        .filter(path -> !path.isEmpty())
                        .collect(Collectors.toSet()));
        set(shell, chosen);
    }

    private static void set(Shell shell, Mutes mutes) {
        shell.saveAndAudit(() -> shell.store().session().setMutes(mutes));
    }
}
