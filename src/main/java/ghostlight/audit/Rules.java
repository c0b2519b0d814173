package ghostlight.audit;

import ghostlight.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Every rule, in the order in which they run. Keep one for many audits of a store: some rules remember what they read. */
public final class Rules {
    private final Gists gists = new Gists();
    private final List<Rule> all = List.of(
            new GhostMemoryRule(),
            new StaleAnswerRule(),
            new StaleMentionRule(),
            new MissedUpdateRule(),
            new ToolConflictRule(),
            new MisdatedRule(),
            new ConflictRule(),
            new ExpiredRule(),
            new NotLoadedRule(),
            new ReturnedRule(gists),
            new DilutionRule(),
            new LockInRule(),
            new VanishedRule(),
            new WrongRetirementRule(gists),
            new ReportedRule(),
            new DebrisRule(),
            new GeneralizableRule(gists),
            new DuplicateRule(gists),
            new ChangeStoryRule(),
            new DeadReferenceRule(),
            new MissingProvenanceRule(),
            new UncheckedRule());

    private static final Set<String> CALL_STALE = Set.of(GhostMemoryRule.ID, "conflict", "expired");

    public static List<String> ids() {
        return new Rules().all.stream().map(Rule::id).toList();
    }

    /** The findings, worst first. */
    public List<Finding> check(Evidence evidence) {
        gists.makeRoomFor(evidence.analysis().standing().size());
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : all) {
            findings.addAll(rule.check(evidence, List.copyOf(findings)));
        }
        findings.sort(Finding.WORST_FIRST);
        return findings;
    }

    /** The memories that findings call stale. */
    static Set<String> memoriesFlaggedBy(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> CALL_STALE.contains(finding.rule()))
                .flatMap(finding -> finding.memories().stream())
                .collect(Collectors.toSet());
    }
}
