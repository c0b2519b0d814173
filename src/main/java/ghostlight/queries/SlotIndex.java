package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Keys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The slots of one scope, by the words that point at them. */
final class SlotIndex {
    private static final int CANDIDATES = 24;
    private static final Set<String> THE_USER =
            Set.of("", "user", "the user", "i", "me", "you", "owner", "用户", "我", "主人");

    private final Map<String, List<SlotWords>> slotsByKey = new HashMap<>();
    private final Map<String, SlotValues> values = new HashMap<>();
    private final String user;
    private final Analysis analysis;

    SlotIndex(String scope, List<SlotWords> slots, Analysis analysis) {
        this.analysis = analysis;
        Map<String, Integer> people = new TreeMap<>();
        for (SlotWords words : slots) {
            words.keys()
                    .forEach(key -> slotsByKey
                            .computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(words));
            if (words.person() != null) {
                people.merge(words.person(), words.slot().claims().size(), Integer::sum);
            }
        }
        // Notes call their user by name. It is the scope's, or that of the person they say most about.
        user = people.isEmpty() || people.containsKey(Keys.fold(scope))
                ? Keys.fold(scope)
                : Collections.max(people.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    /** The slots that share the most telling words with the question. */
    List<Fit> candidates(Question question) {
        Map<SlotWords, Double> scores = new LinkedHashMap<>();
        for (String key : question.signs().stream().map(Sign::key).distinct().toList()) {
            List<SlotWords> slots = slotsByKey.getOrDefault(key, List.of());
            double rarity = 1 / Math.log(Math.E + slots.size());
            slots.forEach(slot -> scores.merge(
                    slot, rarity * Objects.requireNonNull(slot.partOf(key)).weight(), Double::sum));
        }
        return scores.entrySet().stream()
                .sorted(Map.Entry.<SlotWords, Double>comparingByValue().reversed())
                .limit(CANDIDATES)
                .map(entry -> fit(question, entry.getKey()))
                .toList();
    }

    /** The slots whose attribute the text names, found far more cheaply than by their fit. */
    List<SlotWords> withAttributeIn(Set<String> keys) {
        return keys.stream()
                .flatMap(key -> slotsByKey.getOrDefault(key, List.of()).stream()
                        .filter(slot -> slot.partOf(key) == SlotWords.Part.ATTRIBUTE))
                .distinct()
                .toList();
    }

    Analysis analysis() {
        return analysis;
    }

    Fit fit(Question question, SlotWords slot) {
        String subject = Keys.fold(slot.subject());
        return new Fit(question, slot, subject.equals(user) || THE_USER.contains(subject));
    }

    SlotValues valuesOf(SlotWords slot) {
        return values.computeIfAbsent(slot.slot().id(), unused -> new SlotValues(slot.values()));
    }

    /** The slots of which the text states a value that could not be there by chance. */
    List<SlotWords> statedIn(String text) {
        return Sign.wordKeys(text).stream()
                .flatMap(key -> slotsByKey.getOrDefault(key, List.of()).stream()
                        .filter(slot -> slot.partOf(key) == SlotWords.Part.VALUE)
                        .limit(CANDIDATES))
                .distinct()
                .filter(slot -> valuesOf(slot).in(text).stream().anyMatch(SlotValues.Found::distinctive))
                .toList();
    }
}
