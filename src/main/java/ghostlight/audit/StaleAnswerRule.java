package ghostlight.audit;

import ghostlight.model.Finding;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.model.Severity;
import java.util.List;
import java.util.stream.Stream;

/** The agent answered with an old value. */
final class StaleAnswerRule implements Rule {
    /** Harm that was done comes before every risk of it. */
    private static final double WEIGHT = 1000;

    @Override
    public String id() {
        return "stale-answer";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Remedies remedies = new Remedies(evidence.analysis(), earlier);
        return StaleQuery.in(evidence).stream()
                .filter(asked -> asked.query().answer() == Query.Answer.STALE)
                .map(asked -> finding(asked, remedies))
                .toList();
    }

    private Finding finding(StaleQuery asked, Remedies remedies) {
        String value = asked.mentionsInAnswer().stream()
                .filter(mention -> !mention.markedAsHistory())
                .reduce((first, second) -> second)
                .orElseThrow()
                .value();
        List<Mention> before = StaleQuery.ofValue(value, asked.mentionsBefore());
        List<Mention> mentions = Stream.concat(before.stream(), asked.mentionsInAnswer().stream())
                .toList();
        boolean hasReturned = Remedies.isCurrent(asked.slot(), value);
        Remedy remedy = remedies.of(asked.slot(), value, before);
        return asked.finding(
                id(),
                hasReturned ? Severity.LOW : Severity.HIGH,
                message(asked, value, hasReturned),
                mentions,
                remedy,
                WEIGHT + before.size());
    }

    private static Message message(StaleQuery asked, String value, boolean hasReturned) {
        List<String> current = Remedies.currentValues(asked.slot());
        if (hasReturned) {
            return Message.of("talk.answer.returned", asked.quote(), value);
        }
        return current.isEmpty()
                ? Message.of("talk.answer.ended", asked.quote(), value)
                : Message.of("talk.answer.replaced", asked.quote(), value, current.get(current.size() - 1));
    }
}
