package ghostlight.audit;

import ghostlight.model.Finding;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.model.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** An old value is restated or recalled shortly before a query that needs the current one. */
final class StaleMentionRule implements Rule {
    private static final int NEAR_TURNS = 2;

    @Override
    public String id() {
        return "stale-mention";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        Remedies remedies = new Remedies(evidence.analysis(), earlier);
        return StaleQuery.in(evidence).stream()
                .flatMap(asked -> finding(asked, remedies).stream())
                .toList();
    }

    private Optional<Finding> finding(StaleQuery asked, Remedies remedies) {
        List<Mention> mentions = asked.mentionsBefore().stream()
                .filter(mention ->
                        !Remedies.isCurrent(asked.slot(), mention.value()) && !recordsTheChange(mention, asked.query()))
                .toList();
        Comparator<Mention> worstFirst = Comparator.comparing((Mention mention) -> severity(mention, mentions))
                .thenComparing(mention -> remedies.of(asked.slot(), mention.value(), List.of(mention))
                        .fixed())
                .thenComparing(Mention::distance);
        return mentions.stream().min(worstFirst).map(worst -> {
            List<Mention> same = StaleQuery.ofValue(worst.value(), mentions);
            Remedy remedy = remedies.of(asked.slot(), worst.value(), same);
            return asked.finding(
                    id(),
                    severity(worst, mentions),
                    message(asked, worst, same),
                    mentions,
                    remedy,
                    1.0 / (1 + worst.distance()));
        });
    }

    /** To recall the note "moved from A to B" is to recall B. */
    private static boolean recordsTheChange(Mention mention, Query query) {
        return mention.markedAsHistory()
                && mention.memoryId() != null
                && query.mentions().stream()
                        .anyMatch(other -> !other.stale() && Objects.equals(other.memoryId(), mention.memoryId()));
    }

    /** A label weakens an old value's pull, and so does distance, but neither ends it. */
    private static Severity severity(Mention mention, List<Mention> all) {
        boolean near = mention.distance() <= NEAR_TURNS;
        if (mention.markedAsHistory()) {
            return near && !mention.recalled() ? Severity.MEDIUM : Severity.LOW;
        }
        return near || unlabelled(StaleQuery.ofValue(mention.value(), all)) > 1 ? Severity.HIGH : Severity.MEDIUM;
    }

    private static long unlabelled(List<Mention> mentions) {
        return mentions.stream().filter(mention -> !mention.markedAsHistory()).count();
    }

    private static Message message(StaleQuery asked, Mention worst, List<Mention> same) {
        Message value = worst.markedAsHistory()
                ? Message.of("talk.value.labelled", worst.value())
                : Message.of("talk.value", worst.value());
        if (worst.recalled()) {
            return Message.of("talk.mention.recalled", value, asked.quote());
        }
        return unlabelled(same) > 1
                ? Message.of("talk.mention.repeated", value, asked.quote(), unlabelled(same))
                : Message.of("talk.mention.near", value, asked.quote(), worst.distance());
    }
}
