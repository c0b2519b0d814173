package ghostlight.audit;

import ghostlight.model.Finding;
import java.util.List;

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

    public static List<String> ids() {
        return new Rules().all.stream().map(Rule::id).toList();
    }

    /** The findings, worst first. */
    public List<Finding> check(Evidence evidence) {
        gists.makeRoomFor(evidence.analysis().standing().size());
        Earlier earlier = new Earlier(evidence);
        for (Rule rule : all) {
            earlier.add(rule, rule.check(evidence, earlier));
        }
        return earlier.findings().sorted(Finding.WORST_FIRST).toList();
    }
}
