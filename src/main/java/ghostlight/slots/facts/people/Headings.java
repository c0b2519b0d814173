package ghostlight.slots.facts.people;

import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sentences;
import ghostlight.slots.facts.prose.Sign;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads whom a heading or a parent item is about. */
final class Headings {
    private static final Phrasebook<String> WORDS = Phrasebook.of("headings.txt", section -> section);

    private Headings() {}

    /** The person that a heading names; none where it names a section, such as "Work". */
    static Optional<Subject> subjectOf(String heading) {
        List<Sentence> sentences = Sentences.of(heading);
        if (sentences.isEmpty()) {
            return Optional.empty();
        }
        Sentence sentence = sentences.get(0);
        int from = WORDS.at(sentence.tokens(), 0)
                .filter(hit -> hit.tag().equals("about"))
                .map(hit -> hit.range().to())
                .orElse(0);
        Range title = new Range(from, Math.max(from, sentence.clause(from).to()));
        int name = sentence.skip(sentence.is(from, Sign.OWN) ? from + 1 : from, Sign.KIN, Sign.ACQUAINTANCE);
        Range rest = new Range(name, Math.max(name, title.to()));
        if (isName(sentence, rest)) {
            return Optional.of(Subject.named(sentence.text(rest)));
        }
        if (sentence.has(title, Sign.KIN, Sign.ACQUAINTANCE)) {
            return Optional.of(Subject.SELF.relative(sentence.text(title).toLowerCase(Locale.ROOT)));
        }
        return has(sentence, title, "user") ? Optional.of(Subject.SELF) : Optional.empty();
    }

    static boolean isSection(Sentence sentence, Range range) {
        return has(sentence, range, "section") || has(sentence, range, "user");
    }

    private static boolean isName(Sentence sentence, Range range) {
        return Names.isWhole(sentence, range) && !isSection(sentence, range);
    }

    private static boolean has(Sentence sentence, Range range, String tag) {
        return WORDS.find(sentence.tokens()).stream()
                .anyMatch(hit ->
                        hit.tag().equals(tag) && range.contains(hit.range().from()));
    }
}
