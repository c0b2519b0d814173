package ghostlight.slots.facts.profile;

import ghostlight.language.Scripts;
import ghostlight.slots.facts.prose.PhraseFile;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A small gazetteer: enough to know a place from a product, and that someone in Toronto is also in Canada. */
final class Places {
    private static final Phrasebook<String> BOOK = new Phrasebook<>();
    private static final Map<String, String> REGION_OF = new HashMap<>();
    private static final Map<List<String>, String> BY_WORDS = new HashMap<>();
    private static final int MAX_NAME_TOKENS = 4;

    static {
        PhraseFile.read("places.txt").forEach((region, places) -> places.forEach(names -> add(names, region)));
        for (String code : Locale.getISOCountries()) {
            Locale country = new Locale("", code);
            add(country.getDisplayCountry(Locale.ENGLISH) + "=" + country.getDisplayCountry(Locale.CHINA), "");
        }
    }

    private Places() {}

    private static void add(String names, String region) {
        List<String> spellings = List.of(names.toLowerCase(Locale.ROOT).split("="));
        String place = spellings.get(0);
        REGION_OF.putIfAbsent(place, region);
        for (String spelling : spellings) {
            if (BY_WORDS.putIfAbsent(Phrasebook.wordsOf(spelling), place) == null) {
                BOOK.add(spelling, place);
            }
        }
    }

    static Optional<Range> at(Sentence sentence, int from) {
        return BOOK.at(sentence.tokens(), from).map(Phrasebook.Hit::range);
    }

    /** Whether two values name one place, or one lies within the other. */
    static boolean agree(Value one, Value other) {
        String first = placeOf(one);
        String second = placeOf(other);
        return within(first, second) || within(second, first) || mayLieIn(one, second) || mayLieIn(other, first);
    }

    /** A bare 区 is a district, most likely of the city that is known. */
    private static boolean mayLieIn(Value district, String city) {
        return !city.isEmpty() && district.text().endsWith("区") && !knows(district);
    }

    static boolean knows(Value value) {
        return !placeOf(value).isEmpty();
    }

    static boolean hasEnglishName(Value value) {
        return knows(value) && !Scripts.hasHan(placeOf(value));
    }

    private static String placeOf(Value value) {
        List<String> words = value.identity();
        for (int length = Math.min(words.size(), MAX_NAME_TOKENS); length > 0; length--) {
            String place = BY_WORDS.get(words.subList(0, length));
            if (place != null) {
                return place;
            }
        }
        return "";
    }

    private static boolean within(String place, String region) {
        for (String at = place; !at.isEmpty(); at = REGION_OF.getOrDefault(at, "")) {
            if (at.equals(region)) {
                return true;
            }
        }
        return false;
    }
}
