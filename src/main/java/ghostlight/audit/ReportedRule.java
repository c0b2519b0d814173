package ghostlight.audit;

import ghostlight.model.Check;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Puts what the reconsolidation log holds against a memory, and what a person wants changed or added, up for review. */
public final class ReportedRule implements Rule {
    @Override
    public String id() {
        return "reported";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        List<Finding> findings = new ArrayList<>();
        for (Memory memory : evidence.analysis().memories()) {
            // A recall's verdict only repeats what another rule has made of the same conversation.
            evidence.upkeep()
                    .lastCheck(memory)
                    .filter(check ->
                            memory.standing() != Standing.RETIRED && (!check.confirms() || check.newText() != null))
                    .filter(check -> check.source() != Check.Source.RECALL
                            || (memory.standing().readAsCurrent() && !earlier.edits(memory)))
                    .ifPresent(check -> findings.add(findingOf(check, memory)));
        }
        evidence.drafts().forEach(draft -> findings.add(findingOf(draft)));
        return findings;
    }

    public Finding findingOf(Check check, Memory memory) {
        String quote = FindingDraft.quote(memory);
        Message message = switch (check.source()) {
            case RECALL -> Message.of("audit.reported.recall", quote);
            case AGENT -> Message.of("audit.reported.agent", quote);
            case PERSON, SPOT_CHECK, PIN ->
                Message.of(check.newText() == null ? "audit.reported.retire" : "audit.reported.edit", quote);
        };
        boolean hasFix = check.newText() == null
                ? check.verdict() == Suggestion.Verdict.OUTDATED
                : !check.newText().equals(memory.text());
        Edit edit = Edit.retire(memory, null).withText(Objects.toString(check.newText(), ""));
        return new FindingDraft(this, Severity.MEDIUM, message)
                .about(memory)
                .because(
                        check.context().isBlank()
                                ? List.of()
                                : List.of(Message.of("audit.reported.context", check.time(), check.context())))
                .fix(hasFix ? new Suggestion(check.verdict(), List.of(edit)) : null)
                .weight(check.byPerson() ? 3 : 2)
                .done(check.time().toString());
    }

    public Finding findingOf(Memory draft) {
        return new FindingDraft(this, Severity.MEDIUM, Message.of("audit.reported.add", FindingDraft.quote(draft)))
                .in(draft.scope())
                .fix(List.of(Edit.add(draft)))
                .weight(3)
                .done(draft.id());
    }
}
