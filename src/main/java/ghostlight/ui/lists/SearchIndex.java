package ghostlight.ui.lists;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the items that hold every word typed, whatever its case, width or accents. */
final class SearchIndex<T> {
    /** Chinese is typed without spaces, so a run of it is a term apart from the letters beside it. */
    private static final Pattern TERM = Pattern.compile("\\p{IsHan}++|[^\\p{IsHan}\\s]++");

    private static final Pattern CHARACTER_OR_TERM = Pattern.compile("\\p{IsHan}|[^\\p{IsHan}\\s]++");
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f]++");

    private final List<T> items;
    private final List<String> texts;

    SearchIndex(List<T> items, Function<T, String> wordsOf) {
        this.items = items;
        texts = items.stream().map(wordsOf).map(SearchIndex::fold).toList();
    }

    List<T> items() {
        return items;
    }

    /** Where no item has a Chinese phrase as typed, those that have all of its characters will do. */
    List<T> find(String search) {
        List<String> terms = terms(TERM, search);
        List<String> looser = terms(CHARACTER_OR_TERM, search);
        List<T> found = holding(terms);
        return found.isEmpty() && !looser.equals(terms) ? holding(looser) : found;
    }

    private List<T> holding(List<String> terms) {
        if (terms.isEmpty()) {
            return items;
        }
        return IntStream.range(0, items.size())
                .filter(i -> holdsAll(texts.get(i), terms))
                .mapToObj(items::get)
                .toList();
    }

    private static boolean holdsAll(String text, List<String> terms) {
        for (String term : terms) {
            if (!text.contains(term)) {
                return false;
            }
        }
        return true;
    }

    private static List<String> terms(Pattern pattern, String search) {
        return pattern.matcher(fold(search))
                .results()
                .map(match -> match.group())
                .distinct()
                .toList();
    }

    private static String fold(String text) {
        String plain = Normalizer.isNormalized(text, Normalizer.Form.NFKD)
                ? text
                : Normalizer.normalize(text, Normalizer.Form.NFKD);
        return ACCENTS.matcher(plain)
                .replaceAll("")
                .replace("**", "")
                .replace("`", "")
                .toLowerCase(Locale.ROOT);
    }
}
