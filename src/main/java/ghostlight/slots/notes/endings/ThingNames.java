package ghostlight.slots.notes.endings;

import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import ghostlight.slots.notes.reading.Markup;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the names of things out of a few words: "the old pushsite script and crate-scale" names two. */
final class ThingNames {
    private static final Phrases<String> CONTAINERS = Phrases.load(ThingNames.class, "containers.txt");
    private static final Pattern FILLING = Pattern.compile(
            "(?i)\\b(?:the|an?|our|my|his|her|their|we|i|he|she|it|is|are|was|were|has|have|been|got|and then|so|then)\\b");
    private static final Pattern NEXT_THING = Pattern.compile("\\s(?:and|\\+|&)\\s|[、和与及]|连同");
    private static final Pattern LATIN_SUBJECT = Pattern.compile("^\\s*([A-Za-z][\\w.-]+)\\s?(?![的里中上下])\\p{IsHan}");
    private static final Pattern PROPER_NAME = Pattern.compile("\\p{Lu}\\p{Ll}+");
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-z]+");
    private static final int MOST_WORDS = 3;
    private static final int LONGEST = 40;

    private ThingNames() {}

    static List<String> in(String words) {
        List<String> listed =
                Stream.of(NEXT_THING.split(words, -1)).map(ThingNames::bare).toList();
        // In "cancelled Ironworks and go to Pulse now", the plain word starts another clause.
        boolean properNames = PROPER_NAME.matcher(listed.get(0)).matches();
        return listed.stream()
                .filter(name -> !properNames || !PLAIN_WORD.matcher(name).matches())
                .map(name -> name.contains(" ") ? name : lastSegment(name))
                .filter(name -> name.length() > 1
                        && name.length() <= LONGEST
                        && name.split(" ", -1).length <= MOST_WORDS
                        && Character.isLetter(name.charAt(0)))
                .toList();
    }

    static List<String> subjectsIn(String words) {
        String[] labelled = words.split("[:：(（]", -1);
        String own = bare(labelled[labelled.length - 1]).isEmpty() && labelled.length > 1
                ? labelled[labelled.length - 2]
                : labelled[labelled.length - 1];
        Matcher latin = LATIN_SUBJECT.matcher(own.replace("`", ""));
        return latin.find() ? List.of(latin.group(1)) : in(own);
    }

    /** Without articles and container words, unless those are part of a longer identifier. */
    static String bare(String words) {
        List<Span> dropped = Stream.concat(
                        CONTAINERS.in(words).stream().map(Phrases.Match::span),
                        FILLING.matcher(words).results().map(match -> new Span(match.start(), match.end())))
                .filter(span -> "-./".indexOf(Scripts.at(words, span.start() - 1)) < 0
                        && "-./".indexOf(Scripts.at(words, span.end())) < 0)
                .toList();
        return Markup.tidy(Markup.blank(words, dropped).replaceAll("[^\\p{L}\\d./_ -]", " "));
    }

    /** A file goes by its own name, wherever it lies. */
    static String lastSegment(String path) {
        String[] segments = path.split("/", 0);
        return segments.length == 0 || (segments.length == 1 && path.endsWith("/"))
                ? path
                : segments[segments.length - 1];
    }
}
