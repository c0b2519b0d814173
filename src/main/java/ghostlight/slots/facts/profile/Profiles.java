package ghostlight.slots.facts.profile;

import ghostlight.language.Terms;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.Inference;
import ghostlight.slots.facts.odds.LinkSign;
import ghostlight.slots.facts.odds.Odds;
import ghostlight.slots.facts.odds.Pairing;
import ghostlight.slots.facts.people.People;
import ghostlight.slots.facts.people.Said;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sorts the facts of a scope into slots, and links those of each slot. */
public final class Profiles {
    private static final double EXCEPTION_CONFIDENCE = 0.8;

    private Profiles() {}

    public static Inference infer(List<Said<Fact>> facts, List<Memory> memories, People people) {
        return infer(facts, memories, people, Pairing.FITTED);
    }

    public static Inference infer(List<Said<Fact>> facts, List<Memory> memories, People people, Odds<LinkSign> odds) {
        Map<String, List<Said<Fact>>> bySlot = new LinkedHashMap<>();
        for (Said<Fact> said : Copies.add(facts, memories)) {
            if (counts(said, people)) {
                bySlot.computeIfAbsent(slotOf(said).key(), key -> new ArrayList<>())
                        .add(said);
            }
        }
        bySlot.values()
                .removeIf(slot -> slot.stream().allMatch(said -> said.what().footing() == Fact.Footing.AMBIGUOUS));
        List<Claim> claims = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        for (List<Said<Fact>> members : bySlot.values()) {
            if (!members.stream().allMatch(Profiles::longAgo)) {
                members.removeIf(Profiles::longAgo);
            }
            SlotKey slot = slotOf(members.get(0));
            links.addAll(History.linksOf(slot, members, odds));
            members.stream().filter(Profiles::worthASlot).forEach(said -> claims.add(History.claimOf(slot, said)));
            exception(members, bySlot).ifPresent(links::add);
        }
        Map<String, Memory> byId = new HashMap<>();
        memories.forEach(memory -> byId.put(memory.id(), memory));
        Inference found = ForeignValues.keepOut(new Inference(claims, links, List.of(), List.of()), byId);
        return new Inference(
                found.claims(), Articles.reword(found.links(), found.claims(), byId), List.of(), List.of());
    }

    private static boolean counts(Said<Fact> said, People people) {
        return switch (said.what().footing()) {
            case LABEL -> people.describesUser(said.memory());
            case UNLISTED -> said.memory().form() == Form.RECORD;
            default -> true;
        };
    }

    /** An ending is shown only beside what it ends. A bare label is a slot of the engine for working notes already. */
    private static boolean worthASlot(Said<Fact> said) {
        return !said.what().tense().ended() && said.what().footing() != Fact.Footing.LABEL;
    }

    /** A move that is told years after it happened is no news about today. */
    private static boolean longAgo(Said<Fact> said) {
        Dated time = said.memory().time();
        int year = said.what().year();
        return time != null
                && year > 0
                && said.what().tense() == Tense.BECOMES
                && year < time.date().getYear() - 1;
    }

    /** Links a value that holds under a condition to the default that it is an exception to. */
    private static Optional<Link> exception(List<Said<Fact>> members, Map<String, List<Said<Fact>>> bySlot) {
        Said<Fact> exception = Collections.max(members, Said.oldestFirst());
        String condition = exception.what().condition();
        List<Said<Fact>> defaults = bySlot.get(slotOf(exception, "").key());
        if (condition.isEmpty() || defaults == null) {
            return Optional.empty();
        }
        Said<Fact> usual = Collections.max(defaults, Said.oldestFirst());
        if (usual.what().tense().ended()
                || usual.what().value().overlaps(exception.what().value())) {
            return Optional.empty();
        }
        return Optional.of(Link.inferred(
                History.claimOf(slotOf(members.get(0)), exception),
                History.claimOf(slotOf(defaults.get(0)), usual),
                Relation.COEXISTS,
                EXCEPTION_CONFIDENCE,
                Message.of("facts.condition", condition)));
    }

    private static SlotKey slotOf(Said<Fact> said) {
        return slotOf(said, said.what().condition());
    }

    private static SlotKey slotOf(Said<Fact> said, String condition) {
        Attribute attribute = said.what().attribute();
        String key = attribute.key();
        if (attribute.many()) {
            key += "/" + Terms.stem(String.join(" ", said.what().value().identity()));
        }
        if (!condition.isEmpty()) {
            key += "/" + Keys.fold(condition);
        }
        return said.person().slot(key, attribute.name(), attribute.cues());
    }
}
