package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.prose.PhraseFile;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads facts that a verb introduces, such as "lives in", "moved from A to" and "在…工作", by the list in {@code frames.txt}. */
final class Frames {
    private static final Phrasebook<Frame> BOOK = new Phrasebook<>();
    private static final int MAX_GAP = 12;

    /**
     * Wording of the form {@code head [~ middle] $ [tail]}, where {@code $} is the value and {@code ~} the former one.
     *
     * @param use a tense, or "follows" for wording that only adds an employer to a job or a job to an employer
     * @param guard what must also be true: "", "role", "company" or "loose"
     */
    private record Frame(String attribute, String use, String guard, List<String> middle, List<String> tail) {}

    static {
        PhraseFile.read("frames.txt").forEach((section, frames) -> frames.forEach(frame -> add(section, frame)));
    }

    private Frames() {}

    private static void add(String section, String wording) {
        String[] label = (section + " ").split(" ", -1);
        String[] aroundValue = wording.split("\\$", -1);
        String[] aroundFormer = (aroundValue[0] + "~").split("~", -1);
        List<String> middle = Phrasebook.wordsOf(aroundFormer[1]);
        BOOK.add(aroundFormer[0], new Frame(label[0], label[1], label[2], middle, Phrasebook.wordsOf(aroundValue[1])));
    }

    static List<Fact> read(Sentence sentence) {
        List<Fact> facts = new ArrayList<>();
        for (Phrasebook.Hit<Frame> hit : BOOK.find(sentence.tokens())) {
            if (!hit.tag().use().equals("follows")) {
                facts.addAll(read(sentence, hit.tag(), hit.range()));
            }
        }
        return facts;
    }

    private static List<Fact> read(Sentence sentence, Frame frame, Range head) {
        int middle = find(sentence, head.to(), frame.middle());
        if (middle < 0) {
            return List.of();
        }
        Tense tense = Tense.valueOf(frame.use().toUpperCase(Locale.ROOT));
        Optional<Value> value = value(sentence, frame, middle + frame.middle().size());
        Optional<Assertion> assertion = value.flatMap(found -> Assertion.at(sentence, head.from(), tense));
        if (value.isEmpty() || assertion.isEmpty()) {
            return List.of();
        }
        Fact fact = assertion.get().states(frame.attribute(), value.get());
        if (middle > head.to()) {
            fact = fact.from(sentence.text(new Range(head.to(), middle)));
        }
        Optional<Fact> following = following(assertion.get(), fact);
        Fact.Footing footing = footing(sentence, frame, fact, following.isPresent());
        if (footing == null) {
            return List.of();
        }
        return Stream.concat(Stream.of(fact.with(footing)), following.stream()).toList();
    }

    /** The employer after a job ("at Acme"), or the job after an employer ("as a nurse"). */
    static Optional<Fact> following(Assertion assertion, Fact fact) {
        String key = fact.attribute().key();
        if (!key.equals(Attribute.JOB) && !key.equals(Attribute.EMPLOYER)) {
            return Optional.empty();
        }
        Sentence sentence = assertion.sentence();
        int from = sentence.skip(fact.value().range().to(), Sign.TIME, Sign.NOW);
        int start = sentence.word(from).equals(",") ? from + 1 : from;
        List<Token> rest = sentence.tokens().subList(0, Math.min(sentence.size(), start + MAX_GAP));
        return BOOK.find(rest).stream()
                .filter(hit -> hit.range().from() == start && hit.tag().use().equals("follows"))
                .filter(hit -> !hit.tag().attribute().equals(key))
                .flatMap(hit -> value(sentence, hit.tag(), hit.range().to())
                        .filter(value -> !Values.isKindOfWorkplace(sentence, value))
                        .map(value -> assertion.states(hit.tag().attribute(), value))
                        .stream())
                .findFirst();
    }

    private static Optional<Value> value(Sentence sentence, Frame frame, int from) {
        int tail = find(sentence, from, frame.tail());
        if (tail < 0) {
            return Optional.empty();
        }
        Optional<Value> value = Values.of(frame.attribute(), sentence, from);

        if (frame.tail().isEmpty()) {
            return value;
        }
        return value.filter(
                        found -> found.range().from() < tail && found.range().to() >= tail)
                .map(found -> Value.of(sentence, new Range(found.range().from(), tail)));
    }

    private static Fact.@Nullable Footing footing(Sentence sentence, Frame frame, Fact fact, boolean hasRole) {
        Range value = fact.value().range();
        boolean unknownPlace = frame.attribute().equals(Attribute.HOME)
                && Places.at(sentence, value.from()).isEmpty();
        if (frame.attribute().equals(Attribute.EMPLOYER) && Values.isKindOfWorkplace(sentence, fact.value())) {
            return frame.guard().isEmpty() && fact.tense() != Tense.ENDS ? Fact.Footing.LOOSE : null;
        }
        return switch (frame.guard()) {
            case "role" -> hasRole ? Fact.Footing.FIRM : null;
            case "company" -> hasRole || Vocabulary.has(sentence, value, "company") ? Fact.Footing.FIRM : null;
            case "loose" -> Fact.Footing.LOOSE;
            default -> unknownPlace && fact.tense() == Tense.BECOMES ? Fact.Footing.AMBIGUOUS : Fact.Footing.FIRM;
        };
    }

    /** Where some words next stand within the clause; {@code from} if there are none to find, and -1 if they are absent. */
    private static int find(Sentence sentence, int from, List<String> words) {
        if (words.isEmpty()) {
            return from;
        }
        for (int at = from + 1; at < from + MAX_GAP && !sentence.breaks(at); at++) {
            if (sentence.says(at, words)) {
                return at;
            }
        }
        return -1;
    }
}
