package ghostlight.language;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tartarus.snowball.ext.EnglishStemmer;

/** Snowball's English stems, with irregular verbs brought back to their base first. */
final class Stems {

    private static final Map<String, String> BASE_FORMS = baseForms();

    private Stems() {}

    static String of(String word) {
        if (Scripts.isHan(word.charAt(0)) || Character.isDigit(word.charAt(0))) {
            return word;
        }

        EnglishStemmer stemmer = new EnglishStemmer();
        stemmer.setCurrent(BASE_FORMS.getOrDefault(word, word));
        stemmer.stem();
        String stem = stemmer.getCurrent();
        return stem.equals(word) ? word : stem;
    }

    private static Map<String, String> baseForms() {
        Map<String, String> bases = new HashMap<>();
        for (String entry : WordLists.entries(Stems.class, "irregular-forms.txt")) {
            List<String> forms = List.of(entry.split(" ", -1));
            forms.forEach(form -> bases.put(form, forms.get(0)));
        }
        return bases;
    }
}
