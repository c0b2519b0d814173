package ghostlight.slots.facts.figures;

import ghostlight.language.Secrets;
import ghostlight.model.Span;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.prose.Quote;
import java.util.List;
import java.util.regex.Pattern;

/** Quotes a figure's clause with a gap for its value: "walk the dog … a day". */
final class Gap {
    private static final int MOST_WORDS_BEFORE = 6;
    private static final Pattern UP_TO_SUBJECT = Pattern.compile(
            "(?is)^(?:.*\\b(?:and|but|so|that|I|we|my|our|user)(?:['’](?:m|re|ve|s))? |.*(?:我们?|用户)的?)");
    private static final Pattern FROM_NEXT_PART =
            Pattern.compile("(?is) (?:and|so|to|that|when|before|after|since|until|if|as|I|we)\\b.*");

    private Gap() {}

    static String in(Said<Figure> said) {
        String text = said.memory().text();
        Span clause = said.what().written().clause();
        Span value = said.what().valueSpan();
        String before = UP_TO_SUBJECT
                .matcher(Secrets.mask(text.substring(clause.start(), value.start())))
                .replaceFirst("");
        String after = FROM_NEXT_PART
                .matcher(text.substring(value.end(), Math.max(value.end(), clause.end())))
                .replaceFirst("");
        List<String> words = List.of(before.split(" ", -1));
        String nearest =
                String.join(" ", words.subList(Math.max(0, words.size() - 1 - MOST_WORDS_BEFORE), words.size()));
        String matter = nearest + "…" + after;
        String label = said.what().written().label();
        return Quote.of(matter.codePoints().anyMatch(Character::isLetter) ? matter : label);
    }
}
