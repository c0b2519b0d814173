package ghostlight.slots.notes.reading;

import ghostlight.language.Phrases;
import ghostlight.language.Terms;
import ghostlight.language.WordLists;
import ghostlight.model.Span;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Units of measure under one name each, so that "30 minutes", "30 min" and "30 分钟" are one value. */
public final class Units {
    private static final Phrases<String> NAMES = Phrases.load(Units.class, "units.txt");
    private static final Set<String> STEMS = WordLists.entries(Units.class, "units.txt").stream()
            .map(Terms::stem)
            .collect(Collectors.toUnmodifiableSet());
    private static final Pattern AFTER_DIGIT = Pattern.compile("(?<=\\d)(?=[a-z])");

    private Units() {}

    static String normalise(String folded) {
        StringBuilder text = new StringBuilder(spaced(folded));
        List<Phrases.Match<String>> matches = NAMES.in(text.toString());
        for (int i = matches.size() - 1; i >= 0; i--) {
            Span span = matches.get(i).span();
            text.replace(
                    span.start(), span.end(), matches.get(i).labels().iterator().next());
        }
        return text.toString();
    }

    public static boolean isUnit(String stem) {
        return STEMS.contains(stem);
    }

    /** The units that the words name. */
    static Set<String> in(String folded) {
        return NAMES.in(spaced(folded)).stream()
                .flatMap(match -> match.labels().stream())
                .collect(Collectors.toSet());
    }

    private static String spaced(String folded) {
        return AFTER_DIGIT.matcher(folded).replaceAll(" ");
    }
}
