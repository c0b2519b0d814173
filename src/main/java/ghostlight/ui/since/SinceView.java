package ghostlight.ui.since;

import ghostlight.i18n.Messages;
import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.Memory;
import ghostlight.model.SinceLastTime;
import ghostlight.ui.diff.Change;
import ghostlight.ui.diff.PatchLine;
import ghostlight.ui.diff.PatchView;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.layout.VBox;

/** The memories that vanished, changed or were added since the last review. */
public final class SinceView {
    private SinceView() {}

    public static void show(Shell shell) {
        Audit audit = shell.store().audit();
        shell.run(progress -> linesOf(audit), lines -> ask(shell, audit, lines));
    }

    /** Questions are not counted. */
    public static int newFindingsIn(Audit audit) {
        return (int) audit.findings().stream()
                .filter(finding -> !finding.isQuestion()
                        && audit.sinceLastTime().newFindings().contains(finding.id()))
                .count();
    }

    static String titleOf(SinceLastTime since) {
        Instant reviewed = since.reviewedAt();
        return reviewed == null ? Messages.text("ui.since.never") : Messages.text("ui.since.title", reviewed);
    }

    private static void ask(Shell shell, Audit audit, List<PatchLine> lines) {
        VBox content = Widgets.column(Widgets.paragraph(Messages.text("ui.since.hint"), "muted", "sheet-text", "wide"));
        if (!lines.isEmpty()) {
            content.getChildren().add(Widgets.growing(new PatchView(Messages.text("ui.command.since"), lines)));
        } else if (audit.sinceLastTime().reviewedAt() != null) {
            content.getChildren().add(Widgets.paragraph(Messages.text("ui.since.nothing")));
        }
        Runnable mark = () -> shell.saveAndAudit(() -> shell.store().session().markReviewed(audit));
        shell.dialogs().confirm(titleOf(audit.sinceLastTime()), content, Messages.text("ui.since.mark"), mark);
    }

    private static List<PatchLine> linesOf(Audit audit) {
        SinceLastTime since = audit.sinceLastTime();
        Collection<Memory> memories = audit.analysis().memories();
        Redactions secrets = new Redactions(audit.analysis());
        List<PatchLine> lines = new ArrayList<>();
        add(
                lines,
                "ui.since.vanished",
                since.vanished().stream(),
                memory -> Change.of(memory.text(), null, text -> secrets.textOf(memory, text)));
        add(
                lines,
                "ui.since.changed",
                memories.stream().filter(memory -> since.changed().containsKey(memory.id())),
                memory -> Change.of(
                        since.changed().getOrDefault(memory.id(), ""),
                        secrets.textOf(memory),
                        text -> secrets.textOf(memory, text)));
        add(
                lines,
                "ui.since.added",
                memories.stream().filter(memory -> since.added().contains(memory.id())),
                memory -> Change.of("", memory.text(), text -> secrets.textOf(memory, text)));
        return lines;
    }

    private static void add(
            List<PatchLine> lines, String headingKey, Stream<Memory> memories, Function<Memory, Change> change) {
        memories.collect(Collectors.groupingBy(memory -> memory.place().file(), TreeMap::new, Collectors.toList()))
                .forEach((file, inFile) -> {
                    lines.add(PatchLine.heading(Messages.text(headingKey, file)));
                    inFile.forEach(memory -> lines.addAll(PatchLine.of(change.apply(memory))));
                });
    }
}
