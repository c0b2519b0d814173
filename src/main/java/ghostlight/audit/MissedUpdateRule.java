package ghostlight.audit;

import ghostlight.model.Finding;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import ghostlight.queries.SaidValue;
import java.util.List;

/** The user gave a new value in a conversation, and the store still has only the old one. */
final class MissedUpdateRule implements Rule {
    static final String ID = "missed-update";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        return Contradiction.in(evidence, SaidValue.Source.USER).stream()
                .map(MissedUpdateRule::finding)
                .toList();
    }

    private static Finding finding(Contradiction missed) {
        SaidValue said = missed.told();
        return missed.finding(
                ID,
                Severity.HIGH,
                Message.of(
                        "talk.missed",
                        said.slot().name(),
                        said.value(),
                        missed.period().value()),
                Message.of("talk.missed.reason", said.words(), said.conversation(), said.turn()));
    }
}
