package ghostlight.ui.apply;

import atlantafx.base.theme.Styles;
import ghostlight.app.Decisions;
import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import ghostlight.model.Mutes;
import ghostlight.ui.settings.MutesForm;
import ghostlight.ui.shared.Job;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.LiveStore;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What was checked, or how the audit is going; and the count of approved changes, with Apply. */
public final class FootBar extends HBox {
    private final LiveStore store;
    private final Shell shell;

    public FootBar(LiveStore store, WriteBacks writeBacks, Shell shell, Runnable addTranscripts) {
        this.store = store;
        this.shell = shell;
        getStyleClass().addAll("row", "foot-bar");
        Label count = Widgets.withId("approved-count", Widgets.label(""));
        count.setMinWidth(USE_PREF_SIZE);
        Latest counting = shell.latest();
        store.decisionsProperty()
                .subscribe(decisions -> counting.run(
                        progress -> Decisions.approvedIn(decisions).size(),
                        approved -> count.setText(Messages.text("ui.foot.approved", approved))));
        Button apply = Widgets.button(
                Messages.text("ui.command.apply"), Feather.SAVE, writeBacks::previewAndApply, Styles.ACCENT);
        apply.disableProperty().bind(writeBacks.canApply().not());
        HBox checked = checked(addTranscripts);
        HBox progress = progress();
        store.auditingProperty().subscribe(job -> {
            Widgets.setShown(checked, job == null);
            Widgets.setShown(progress, job != null);
        });
        getChildren().addAll(checked, progress, Widgets.spacer(), count, Widgets.withId("apply", apply));
    }

    private HBox checked(Runnable addTranscripts) {
        Label summary = Widgets.label("", "caption");
        Hyperlink add =
                Widgets.styled(Widgets.link(Messages.text("ui.command.transcripts"), addTranscripts), "caption");
        Hyperlink notices = Widgets.styled(Widgets.link("", this::showNotices), "caption");
        Latest counting = shell.latest();
        notices.setId("notices");
        notices.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
        store.auditProperty().subscribe(audit -> {
            counting.run(
                    progress -> audit.memoriesChecked(),
                    memories -> summary.setText(Messages.text(
                            "ui.foot.checked", memories, audit.queries().size())));
            Widgets.setShown(add, audit.queries().isEmpty());
            notices.setText(Messages.text("ui.foot.notices", audit.notices().size()));
            Widgets.setShown(notices, !audit.notices().isEmpty());
        });
        store.auditProperty()
                .subscribe((before, now) -> announce(now.notices().stream()
                        .filter(Predicate.not(Set.copyOf(before.notices())::contains))
                        .toList()));
        announce(store.audit().notices());
        Button again = Widgets.iconButton(Feather.REFRESH_CW, Messages.text("ui.command.refresh"), store::refresh);
        again.disableProperty().bind(store.writingProperty());
        return Widgets.row(again, summary, add, muted(), notices);
    }

    // What is switched off must not pass for having been checked.
    private Hyperlink muted() {
        Hyperlink link =
                Widgets.withId("muted", Widgets.styled(Widgets.link("", () -> MutesForm.ask(shell)), "caption"));
        Widgets.setShown(link, false);
        Latest latest = shell.latest();
        store.auditProperty()
                .subscribe(audit -> latest.run(progress -> store.session().mutes(), mutes -> {
                    link.setText(Messages.text(
                            "ui.mutes.count",
                            mutes.rules().size() + mutes.paths().size()));
                    Widgets.setShown(link, !mutes.equals(Mutes.NONE));
                }));
        return link;
    }

    private HBox progress() {
        ProgressBar bar = Widgets.styled(new ProgressBar(), Styles.SMALL);
        bar.setAccessibleText(Messages.text("ui.opening.progress"));
        bar.progressProperty()
                .bind(store.auditingProperty().flatMap(Job::fractionProperty).orElse(0));
        Label stage = Widgets.label("", "caption");
        stage.textProperty().bind(store.auditingProperty().flatMap(Job::stageProperty));
        Button cancel = Widgets.iconButton(Feather.X, Messages.text("ui.cancel"), store::cancelAudit);
        return Widgets.row(Widgets.withId("cancel-audit", cancel), bar, stage);
    }

    /** In passing, since the bar goes on showing them. */
    private void announce(List<Message> notices) {
        if (!notices.isEmpty()) {
            Notifier.Offer all = notices.size() == 1
                    ? null
                    : new Notifier.Offer(Messages.text("ui.foot.allNotices", notices.size()), this::showNotices);
            shell.notifier().show(new Notifier.Notice(Notifier.Tone.INFO, Messages.text(notices.get(0)), all));
        }
    }

    private void showNotices() {
        TextArea text = new TextArea(
                store.audit().notices().stream().map(Messages::text).collect(Collectors.joining("\n\n")));
        text.setEditable(false);
        text.setWrapText(true);
        text.setAccessibleText(Messages.text("ui.foot.noticesTitle"));
        shell.dialogs().show(text.getAccessibleText(), Widgets.styled(text, "sheet-text", "wide"));
    }
}
