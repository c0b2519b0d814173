package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads what a person is: married, vegan, a nurse, blonde. */
final class States {
    private static final Set<String> BEING = Set.of("am", "is", "are", "was", "were", "been", "being", "是");
    private static final Set<String> BECOMING = Set.of("got", "gotten", "became", "become", "went", "gone", "turned");
    private static final Set<String> FOLLOWING_A_DIET = Set.of("follow", "follows", "following", "eat", "eats", "on");
    private static final Set<String> BUSY_WITH = Set.of("in", "with", "by");
    private static final int MAX_TITLE_WORDS = 5;

    private States() {}

    static List<Fact> read(Sentence sentence, List<Vocabulary.Entry> entries) {
        List<Fact> facts = new ArrayList<>();
        for (Vocabulary.Entry entry : entries) {
            switch (entry.kind()) {
                case "marital", "diet", "hair" -> state(sentence, entry).ifPresent(facts::add);
                case "occupation" -> facts.addAll(occupation(sentence, entry.value()));
                default -> {}
            }
        }
        return facts;
    }

    private static Optional<Fact> state(Sentence sentence, Vocabulary.Entry entry) {
        Range range = entry.value().range();
        boolean busy = sentence.word(range.from()).equals("engaged")
                && BUSY_WITH.contains(sentence.word(range.to()))
                && !sentence.is(range.to(), Sign.TIME);
        boolean diet = sentence.word(range.to()).equals("diet");
        if (busy || !(diet || endsNoun(sentence, range.to()))) {
            return Optional.empty();
        }
        int start = sentence.is(range.from() - 1, Sign.ARTICLE) ? range.from() - 1 : range.from();
        Optional<Assertion> assertion = diet && FOLLOWING_A_DIET.contains(sentence.word(start - 1))
                ? Assertion.at(sentence, start - 1, Tense.HOLDS)
                : assertion(
                        sentence, start, sentence.word(range.to()).equals("了") && !sentence.is(start - 1, Sign.CEASED));
        return assertion.map(found -> found.states(entry.kind(), entry.value()));
    }

    private static List<Fact> occupation(Sentence sentence, Value head) {
        if (!endsNoun(sentence, head.range().to())) {
            return List.of();
        }
        int from = head.range().from();
        while (head.range().to() - from < MAX_TITLE_WORDS + head.range().length() && isTitleWord(sentence, from - 1)) {
            from--;
        }
        int start = sentence.is(from - 1, Sign.ARTICLE) ? from - 1 : from;
        if (sentence.says(from, List.of("一", "名")) || sentence.says(from, List.of("一", "个"))) {
            from += 2;
        }
        Value title = Value.of(sentence, new Range(from, head.range().to()));
        Optional<Assertion> assertion = assertion(sentence, start, false);
        if (assertion.isEmpty()) {
            return List.of();
        }
        Fact job = assertion.get().states(Attribute.JOB, title);
        boolean fragment = start == 0 && !sentence.word(head.range().to()).equals("at");
        Optional<Fact> employer = fragment ? Optional.empty() : Frames.following(assertion.get(), job);
        if (employer.isPresent()) {
            return List.of(job, employer.get());
        }
        return introduced(sentence, start) ? List.of(job.with(Fact.Footing.LOOSE)) : List.of();
    }

    private static Optional<Assertion> assertion(Sentence sentence, int start, boolean completed) {
        if (BECOMING.contains(sentence.word(start - 1))) {
            return Assertion.at(sentence, start - 1, Tense.BECOMES);
        }
        if (sentence.word(start - 1).equals("是")) {
            return Assertion.at(sentence, start - 1, Tense.HOLDS);
        }
        boolean fragment = Mood.modifiersBefore(sentence, start) == 0
                && sentence.previous().isEmpty();
        return fragment || sentence.is(start, Kind.HAN) || introduced(sentence, start)
                ? Assertion.at(sentence, start, completed ? Tense.BECOMES : Tense.HOLDS)
                : Optional.empty();
    }

    private static boolean introduced(Sentence sentence, int start) {
        int from = Math.max(0, Math.min(start - 1, Mood.modifiersBefore(sentence, start)));
        return sentence.words(new Range(from, start)).stream()
                .anyMatch(word -> BEING.contains(word) || BECOMING.contains(word));
    }

    private static boolean isTitleWord(Sentence sentence, int at) {
        return (sentence.is(at, Kind.WORD)
                        || sentence.is(at, Kind.HAN)
                        || sentence.word(at).equals("-"))
                && !sentence.breaks(at)
                && !sentence.isAny(at, Sign.STOP, Sign.AUXILIARY, Sign.ADVERB, Sign.OPENING_VERB, Sign.VALUE_END);
    }

    /** Whether the word before this position is a predicate, and not an adjective as in "vegan restaurant". */
    private static boolean endsNoun(Sentence sentence, int next) {
        return next == sentence.size()
                || sentence.breaks(next)
                || sentence.is(next, Kind.NUMBER)
                || (sentence.isAny(next, Sign.STOP, Sign.ADVERB, Sign.TIME, Sign.NOW, Sign.CONDITION)
                        && !Set.of("的", "'s").contains(sentence.word(next)));
    }
}
