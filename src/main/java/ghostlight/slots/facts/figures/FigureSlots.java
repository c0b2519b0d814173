package ghostlight.slots.facts.figures;

import ghostlight.language.Scripts;
import ghostlight.language.Secrets;
import ghostlight.model.Keys;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.facts.prose.Topics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the slot of a figure. */
final class FigureSlots {
    private static final int MOST_WORDS_BEFORE = 6;
    private static final Pattern UP_TO_SUBJECT = Pattern.compile(
            "(?is)^(?:.*\\b(?:and|but|so|that|I|we|my|our|user)(?:['’](?:m|re|ve|s))? |.*(?:我们?|用户)的?)");
    private static final Pattern FROM_NEXT_PART =
            Pattern.compile("(?is) (?:and|so|to|that|when|before|after|since|until|if|as|I|we)\\b.*");

    private static final Pattern UNITS = Pattern.compile(
            "(?i)[kmgt]b|[kmc]?[mgl]|mi|ft|lbs?|oz|ms|iu|[bw]pm|mph|(?:mile|lit(?:re|er)|pound|kilo|degree|cent|met(?:re|er))s?|公斤|公里|平米|[斤字步米度]");

    private static final Pattern CHINESE_PREDICATE = Pattern.compile("(?<=..)(?:定?在|是|要)(?:每.)?….{0,2}$");

    private FigureSlots() {}

    /** What is said of a thing that is nobody's is named after the thing. */
    static SlotKey of(Said<Figure> said) {
        Figure figure = said.what();
        String label = Quote.of(figure.written().label());
        String key = Keys.of(
                SlotKey.FIGURE,
                figure.dimension().name(),
                Topics.key(figure.naming().context()),
                label);
        SlotKey personal = said.slot(key, attributeOf(said, label), List.of(label));
        String thing = figure.naming().bearer().name();
        if (label.equals(figure.subject().name())) {
            return new SlotKey(personal.key(), label, personal.cues());
        }
        if (thing.isEmpty() || figure.is(Trait.OWN) || !figure.subject().equals(Subject.UNSAID)) {
            return personal;
        }
        List<String> named = List.of(thing.split(" "));
        String rest = Stream.of(label.split(" ")).dropWhile(named::contains).collect(Collectors.joining(" "));
        boolean addsNothing = thing.contains(rest) || rest.contains(thing) || isUnit(rest);
        return new SlotKey(personal.key(), addsNothing ? thing : thing + " · " + rest, List.of(thing, label));
    }

    /** Questions are matched against this, so it is a noun wherever the sentence has one. */
    private static String attributeOf(Said<Figure> said, String label) {
        Figure figure = said.what();
        String bearer = figure.naming().bearer().name();
        String owner = figure.subject().name();
        if (!figure.naming().counted().isEmpty() && !isUnit(label)) {
            return label;
        }
        if (!bearer.isEmpty() && !bearer.equals(owner)) {
            return Quote.of(bearer);
        }
        // Chinese has no spaces to keep a label's words whole.
        boolean namesNothing = isUnit(label) || Scripts.hasHan(label) || (Topics.isPast(label) && !label.contains(" "));
        if (!namesNothing) {
            return UP_TO_SUBJECT.matcher(label).replaceFirst("");
        }
        String matter = CHINESE_PREDICATE.matcher(matterOf(said)).replaceFirst("");
        return owner.isEmpty() ? matter : matter.replaceFirst(".*" + Pattern.quote(owner) + "(?:'s|的)? ?(?=.)", "");
    }

    private static boolean isUnit(String label) {
        return UNITS.matcher(label).matches();
    }

    /** The words around the value, which is left out: "walk the dog … a day". */
    static String matterOf(Said<Figure> said) {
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
