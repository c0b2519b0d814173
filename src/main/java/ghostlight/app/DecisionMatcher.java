package ghostlight.app;

import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import ghostlight.workspace.DecisionLog;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Hangs the decisions that were kept on the findings of a new audit. */
final class DecisionMatcher {
    private final Audit audit;
    private final Map<String, DecisionLog.Entry> entries = new HashMap<>();

    DecisionMatcher(Audit audit, List<DecisionLog.Entry> kept, Instant now) {
        this.audit = audit;
        Map<String, DecisionLog.Entry> orphans = new LinkedHashMap<>();
        kept.stream()
                .filter(entry ->
                        entry.snoozedUntil() == null || entry.snoozedUntil().isAfter(now))
                .forEach(entry -> orphans.put(entry.findingId(), entry));
        for (Finding finding : audit.findings()) {
            DecisionLog.Entry entry = orphans.remove(finding.id());
            if (entry != null && stillFits(entry, finding)) {
                entries.put(finding.id(), entry);
            }
        }
        adoptRejections(orphans.values());
        shareAcrossOneFix();
    }

    /** By finding id. */
    Map<String, Decision> decisions() {
        Map<String, Decision> decisions = new HashMap<>();
        for (Finding finding : audit.findings()) {
            DecisionLog.Entry entry = entries.get(finding.id());
            if (entry != null) {
                Suggestion approved = entry.kind() == Decision.Kind.APPROVED
                        ? approvedSuggestion(entry, finding).orElse(null)
                        : null;
                decisions.put(finding.id(), new Decision(entry.kind(), entry.madeAt(), approved, entry.snoozedUntil()));
            }
        }
        return decisions;
    }

    /** The id under which the finding's decision is kept: its own, an earlier self's, or that of a finding with the same fix. */
    String keptUnder(Finding finding) {
        DecisionLog.Entry entry = entries.get(finding.id());
        return entry == null ? finding.id() : entry.findingId();
    }

    private boolean stillFits(DecisionLog.Entry entry, Finding finding) {
        return switch (entry.kind()) {
            case APPROVED -> approvedSuggestion(entry, finding).isPresent();
            // After an undo there is something to fix again.
            case SETTLED -> finding.suggestion() == null;
            case REJECTED, SNOOZED -> true;
        };
    }

    private void adoptRejections(Collection<DecisionLog.Entry> orphans) {
        Map<String, List<DecisionLog.Entry>> bySubject = orphans.stream()
                .filter(entry -> entry.kind() == Decision.Kind.REJECTED || entry.kind() == Decision.Kind.SNOOZED)
                .collect(Collectors.groupingBy(DecisionLog.Entry::subject));
        if (bySubject.isEmpty()) {
            return;
        }
        for (Finding finding : audit.findings()) {
            if (!entries.containsKey(finding.id())) {
                Likeness likeness = Likeness.of(finding, audit.analysis());
                bySubject.getOrDefault(likeness.subject(), List.of()).stream()
                        .filter(entry -> likeness.resembles(entry.fingerprint()))
                        .findFirst()
                        .ifPresent(entry -> entries.put(finding.id(), entry));
            }
        }
    }

    /** A stale answer and its ghost have one fix, and so one decision. Rejecting the answer says nothing of the ghost. */
    private void shareAcrossOneFix() {
        if (entries.isEmpty()) {
            return;
        }
        Map<String, DecisionLog.Entry> byFix = new HashMap<>();
        for (Finding finding : audit.findings()) {
            DecisionLog.Entry entry = entries.get(finding.id());
            if (entry != null
                    && finding.suggestion() != null
                    && (entry.kind() == Decision.Kind.APPROVED || finding.query() == null)) {
                byFix.putIfAbsent(finding.suggestion().id(), entry);
            }
        }
        for (Finding finding : audit.findings()) {
            DecisionLog.Entry shared = finding.suggestion() == null
                    ? null
                    : byFix.get(finding.suggestion().id());
            if (shared != null) {
                entries.putIfAbsent(finding.id(), shared);
            }
        }
    }

    /** Empty once the suggestion or one of its memories has changed: the person approved something else. */
    private Optional<Suggestion> approvedSuggestion(DecisionLog.Entry entry, Finding finding) {
        Suggestion offered = finding.suggestion();
        if (!Objects.equals(entry.suggestionId(), offered == null ? null : offered.id())) {
            return Optional.empty();
        }
        Map<String, Edit> offeredEdits = offered == null
                ? Map.of()
                : offered.edits().stream()
                        .collect(Collectors.toMap(edit -> edit.target().id(), Function.identity()));
        List<Edit> edits = new ArrayList<>();
        for (DecisionLog.ApprovedEdit approved : entry.edits()) {
            Optional<Memory> target = Optional.ofNullable(offeredEdits.get(approved.memoryId()))
                    .map(Edit::target)
                    .or(() -> audit.analysis()
                            .findMemory(approved.memoryId())
                            .filter(memory -> memory.standing() != Standing.RETIRED))
                    .filter(memory -> memory.textKey().equals(approved.textKey()));
            if (target.isEmpty()) {
                return Optional.empty();
            }
            Edit edit = offeredEdits.getOrDefault(approved.memoryId(), Edit.retire(target.get(), null));
            edits.add(
                    Objects.equals(edit.newText(), approved.newText())
                            ? edit
                            : edit.withText(Objects.toString(approved.newText(), "")));
        }
        return Optional.of(Suggestion.of(edits));
    }
}
