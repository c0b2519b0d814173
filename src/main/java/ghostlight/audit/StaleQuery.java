package ghostlight.audit;

import ghostlight.language.Secrets;
import ghostlight.model.Diagnosis;
import ghostlight.model.Excerpts;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.model.Severity;
import ghostlight.model.Slot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A query that needs the current value of a slot, and what the two rules about queries share. */
record StaleQuery(Query query, Slot slot, Optional<Diagnosis> diagnosis) {
    private static final int LONGEST_QUOTE = 70;

    static List<StaleQuery> in(Evidence evidence) {
        return evidence.queries().stream()
                .filter(query -> query.view() == Query.View.CURRENT
                        && query.mentions().stream().anyMatch(Mention::stale))
                .flatMap(query -> evidence
                        .analysis()
                        .findSlot(query.slotId())
                        .map(slot -> new StaleQuery(query, slot, Diagnosis.of(query, evidence.analysis())))
                        .stream())
                .toList();
    }

    /** The old values that the agent had before it when it answered. */
    List<Mention> mentionsBefore() {
        return query.mentions().stream()
                .filter(mention -> mention.stale() && mention.distance() >= 0)
                .toList();
    }

    List<Mention> mentionsInAnswer() {
        return query.mentions().stream()
                .filter(mention -> mention.stale() && mention.distance() < 0)
                .toList();
    }

    static List<Mention> ofValue(String value, List<Mention> mentions) {
        return mentions.stream()
                .filter(mention -> Keys.fold(mention.value()).equals(Keys.fold(value)))
                .toList();
    }

    String quote() {
        return Excerpts.shorten(Secrets.mask(query.text()).replaceFirst("[.。]$", ""), LONGEST_QUOTE);
    }

    /** Once its source is mended, a finding only records what happened. */
    Finding finding(
            String rule, Severity severity, Message message, List<Mention> mentions, Remedy remedy, double weight) {
        List<String> sources = remedy.sources().stream().map(Memory::id).toList();
        List<String> evidence = slot.current().stream()
                .map(period -> period.claims().get(0).memoryId())
                .filter(id -> !sources.contains(id))
                .toList();
        return new Finding(
                Keys.of("f", rule, slot.scope(), query.conversation(), Integer.toString(query.turn()), query.text()),
                rule,
                remedy.fixed() ? Severity.LOW : severity,
                remedy.fixed() ? Message.of("talk.fixed", message) : Message.of("talk.sentence", message),
                slot.scope(),
                slot.id(),
                sources,
                evidence,
                Stream.concat(Stream.of(remedy.origin()), diagnosis.map(Diagnosis::explanation).stream())
                        .toList(),
                query,
                mentions,
                remedy.suggestion(),
                remedy.reminder(),
                weight);
    }
}
