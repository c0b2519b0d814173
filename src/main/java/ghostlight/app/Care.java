package ghostlight.app;

import ghostlight.audit.ReportedRule;
import ghostlight.language.Secrets;
import ghostlight.model.Audit;
import ghostlight.model.Check;
import ghostlight.model.ErrorEstimate;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import ghostlight.workspace.CheckLog;
import ghostlight.workspace.Documents;
import ghostlight.workspace.JsonDocuments;
import ghostlight.workspace.KeptMemory;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The reconsolidation loop: verdicts on memories, and a person's own edits. Each shows in the next audit; only Apply writes to the store. */
public final class Care {
    private final CheckLog checks;
    private final JsonDocuments<KeptMemory> drafts;
    private final Decisions decisions;

    Care(CheckLog checks, Documents documents, Decisions decisions) {
        this.checks = checks;
        this.drafts = new JsonDocuments<>(documents, "draft-v1", KeptMemory.class);
        this.decisions = decisions;
    }

    /** Logs a verdict. One that faults the memory waits in the inbox for a person, with {@code newText} or else a retirement as its suggestion. */
    public Check report(
            Memory memory, Suggestion.Verdict verdict, Check.Source source, String context, @Nullable String newText) {
        Check check = Check.of(
                memory,
                Instant.now(),
                verdict,
                source,
                Secrets.mask(context),
                newText == null || newText.isBlank() ? null : newText.strip());
        checks.add(List.of(check));
        return check;
    }

    /** A person's own wording, or with blank words a retirement. It is approved, and waits for Apply. */
    public void edit(Audit audit, Memory memory, String newText) {
        Check check = report(
                memory,
                newText.isBlank() ? Suggestion.Verdict.OUTDATED : Suggestion.Verdict.NEEDS_UPDATE,
                Check.Source.PERSON,
                "",
                newText);
        decisions.approve(audit, List.of(new ReportedRule().findingOf(check, memory)));
    }

    /** A person's new memory, beside {@code neighbour} or else in the store's main file. It is approved, and waits for Apply. */
    public void add(Audit audit, String text, @Nullable Memory neighbour) {
        Memory model = neighbour != null ? neighbour : mainMemory(audit);
        List<String> trail = neighbour == null ? List.of() : neighbour.context().trail();
        KeptMemory draft = new KeptMemory(
                Keys.of("m", model.scope(), model.place().file(), text),
                text.strip(),
                model.scope(),
                model.form() == Form.RECORD ? Form.RECORD : Form.ITEM,
                model.place().file(),
                model.place().line(),
                trail,
                null,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                null,
                null);
        drafts.put(Map.of(draft.id(), draft));
        decisions.approve(audit, List.of(new ReportedRule().findingOf(draft.toMemory())));
    }

    /** A pinned memory counts as confirmed, and is left out of questions and tidying. Evidence that it was replaced is still shown. */
    public void setPinned(Memory memory, boolean pinned) {
        if (pinned) {
            report(memory, Suggestion.Verdict.STILL_VALID, Check.Source.PIN, "", null);
        } else {
            checks.remove(memory.id(), Check.Source.PIN);
        }
    }

    /** Up to {@code count} standing statements, each as likely as any other, flagged or not. Judge each with {@link #report} as a spot check. */
    public static List<Memory> draw(Audit audit, int count, RandomGenerator random) {
        List<Memory> statements = audit.analysis().memories().stream()
                .filter(memory -> memory.standing().readAsCurrent()
                        && memory.form() != Form.HEADING
                        && memory.form() != Form.CODE)
                .toList();
        return statements.isEmpty()
                ? List.of()
                : random.ints(0, statements.size())
                        .distinct()
                        .limit(Math.min(count, statements.size()))
                        .mapToObj(statements::get)
                        .toList();
    }

    /** From the spot checks since that time; a memory that was drawn twice counts once, by its last verdict. */
    public ErrorEstimate estimate(Instant since) {
        Map<String, Boolean> right = new HashMap<>();
        checks.list().stream()
                .filter(check -> check.source() == Check.Source.SPOT_CHECK
                        && !check.time().isBefore(since))
                .forEach(check -> right.put(check.memoryId(), check.confirms()));
        return new ErrorEstimate(right.size(), Collections.frequency(right.values(), false));
    }

    /** The log, with these verdicts from transcripts added, since hosts prune their transcripts. */
    List<Check> logWith(List<Check> recalls) {
        List<Check> logged = checks.list();
        Set<Check> known = Set.copyOf(logged);
        List<Check> fresh =
                recalls.stream().filter(check -> !known.contains(check)).toList();
        if (fresh.isEmpty()) {
            return logged;
        }
        checks.add(fresh);
        return checks.list();
    }

    List<Memory> drafts() {
        return drafts.all().values().stream().map(KeptMemory::toMemory).toList();
    }

    void spendDrafts(Collection<String> memoryIds) {
        drafts.remove(memoryIds);
    }

    private static Memory mainMemory(Audit audit) {
        return audit.analysis().memories().stream()
                .min(Comparator.comparing(
                                (Memory memory) -> !memory.place().file().equals("MEMORY.md"))
                        .thenComparing(Memory::standing))
                .orElseThrow(() -> new GhostlightException(
                        Message.of("app.nowhereToAdd", audit.store().location())));
    }
}
