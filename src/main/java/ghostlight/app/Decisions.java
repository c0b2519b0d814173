package ghostlight.app;

import ghostlight.audit.Evidence;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Suggestion;
import ghostlight.workspace.DecisionLog;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A person's decisions about one store's findings. Each is on the disk before its call returns. */
public final class Decisions {
    private final DecisionLog log;

    Decisions(DecisionLog log) {
        this.log = log;
    }

    /** By finding id. A snooze that has ended, and an approval of edits that no longer fit, are left out. */
    public Map<String, Decision> of(Audit audit) {
        return matcher(audit).decisions();
    }

    /** Nor those that are settled. */
    public List<Finding> notRejected(Audit audit) {
        Map<String, Decision> decisions = of(audit);
        return audit.findings().stream()
                .filter(finding -> !decisions.containsKey(finding.id())
                        || !decisions.get(finding.id()).closes())
                .toList();
    }

    /** What Apply would write, each fix once. */
    public static List<Suggestion> approvedIn(Map<String, Decision> decisions) {
        Map<String, Suggestion> byId = new TreeMap<>();
        decisions.values().stream()
                .map(Decision::approved)
                .filter(Objects::nonNull)
                .forEach(suggestion -> byId.put(suggestion.id(), suggestion));
        return List.copyOf(byId.values());
    }

    /** Approves each finding's own suggestion; those that have none are passed over. Returns the decisions as they now are, as do the others. */
    public Map<String, Decision> approve(Audit audit, List<Finding> findings) {
        return keep(
                audit,
                findings.stream()
                        .filter(finding -> finding.suggestion() != null)
                        .toList(),
                Finding::suggestion,
                Decision.Kind.APPROVED,
                null);
    }

    /** Approves edits in the person's own words. */
    public Map<String, Decision> approve(Audit audit, Finding finding, Suggestion edited) {
        return keep(audit, List.of(finding), unused -> edited, Decision.Kind.APPROVED, null);
    }

    public Map<String, Decision> reject(Audit audit, List<Finding> findings) {
        return keep(audit, findings, unused -> null, Decision.Kind.REJECTED, null);
    }

    public Map<String, Decision> snooze(Audit audit, List<Finding> findings, Instant until) {
        return keep(audit, findings, unused -> null, Decision.Kind.SNOOZED, until);
    }

    /** Call once these fixes are applied: the conversations that they would have saved need no second decision. */
    public void settle(Audit audit, List<Finding> mended) {
        List<Finding> talk =
                mended.stream().filter(finding -> finding.query() != null).toList();
        if (!talk.isEmpty()) {
            log.replace(
                    talk.stream().map(Finding::id).toList(),
                    talk.stream()
                            .map(finding -> entry(audit, finding, Decision.Kind.SETTLED, null, null))
                            .toList(),
                    List.of());
        }
    }

    public Map<String, Decision> takeBack(Audit audit, List<Finding> findings) {
        log.replace(keptIds(audit, findings), List.of(), List.of());
        return of(audit);
    }

    List<Evidence.Answer> answers() {
        return log.answers().stream()
                .map(answer -> new Evidence.Answer(answer.findingId(), answer.cues(), answer.perished()))
                .toList();
    }

    private Map<String, Decision> keep(
            Audit audit,
            List<Finding> findings,
            Function<Finding, @Nullable Suggestion> approved,
            Decision.Kind kind,
            @Nullable Instant until) {
        Map<String, List<String>> cues = new HashMap<>();
        audit.analysis().doubts().forEach(doubt -> cues.putIfAbsent(doubt.memoryId(), doubt.cues()));
        List<DecisionLog.Entry> entries = new ArrayList<>();
        List<DecisionLog.Answer> answers = new ArrayList<>();
        Set<String> approvedFixes = new HashSet<>();
        for (Finding finding : findings) {
            Suggestion fix = approved.apply(finding);
            if (fix == null || approvedFixes.add(fix.id())) {
                entries.add(entry(audit, finding, kind, fix, until));
            }
            if (finding.isQuestion() && kind != Decision.Kind.SNOOZED) {
                answers.add(new DecisionLog.Answer(
                        finding.id(),
                        cues.getOrDefault(finding.memories().get(0), List.of()),
                        kind == Decision.Kind.APPROVED));
            }
        }
        log.replace(keptIds(audit, findings), entries, answers);
        return of(audit);
    }

    private static DecisionLog.Entry entry(
            Audit audit, Finding finding, Decision.Kind kind, @Nullable Suggestion approved, @Nullable Instant until) {
        Likeness likeness = Likeness.of(finding, audit.analysis());
        List<DecisionLog.ApprovedEdit> edits = approved == null
                ? List.of()
                : approved.edits().stream()
                        .map(edit -> new DecisionLog.ApprovedEdit(
                                edit.target().id(), edit.target().textKey(), edit.newText()))
                        .toList();
        return new DecisionLog.Entry(
                finding.id(),
                kind,
                Instant.now(),
                until,
                finding.suggestion() == null ? null : finding.suggestion().id(),
                likeness.subject(),
                likeness.fingerprint(),
                edits);
    }

    private Set<String> keptIds(Audit audit, List<Finding> findings) {
        DecisionMatcher matcher = matcher(audit);
        return findings.stream()
                .flatMap(finding -> Stream.of(finding.id(), matcher.keptUnder(finding)))
                .collect(Collectors.toSet());
    }

    private DecisionMatcher matcher(Audit audit) {
        return new DecisionMatcher(audit, log.entries(), Instant.now());
    }
}
