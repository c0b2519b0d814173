package ghostlight.audit;

import ghostlight.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Every rule, in the order in which they run. */
public final class Rules {
    private static final List<Rule> ALL = List.of(
            new GhostMemoryRule(),
            new StaleAnswerRule(),
            new StaleMentionRule(),
            new MisdatedRule(),
            new ConflictRule(),
            new ExpiredRule(),
            new UncheckedRule());

    private Rules() {}

    /** The findings, worst first. */
    public static List<Finding> check(Evidence evidence) {
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : ALL) {
            findings.addAll(rule.check(evidence, List.copyOf(findings)));
        }
        findings.sort(Finding.WORST_FIRST);
        return findings;
    }

    /** The memories that findings call stale. */
    static Set<String> memoriesFlaggedBy(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.query() == null)
                .flatMap(finding -> finding.memories().stream())
                .collect(Collectors.toSet());
    }
}
