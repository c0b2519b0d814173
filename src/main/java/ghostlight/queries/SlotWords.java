package ghostlight.queries;

import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Memory;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words by which a question can point at one slot. */
final class SlotWords {
    /** What a word is to the slot, and how much it counts. */
    enum Part {
        /** The attribute itself: the last word of its name, a cue, or its topic. */
        ATTRIBUTE(3),
        /** The rest of the attribute's name: "home" in "home city". */
        QUALIFIER(2.5),
        SUBJECT(2.5),
        VALUE(1.5),
        /** Any other word of its memories, or of the headings above them. */
        CONTEXT(1);

        private final double weight;

        Part(double weight) {
            this.weight = weight;
        }

        double weight() {
            return weight;
        }
    }

    private static final String SEPARATOR = " · ";
    private static final Pattern JOINTS = Pattern.compile("_|(?<=\\p{L})[./](?=\\p{L})|(?<=^\\p{Ll}{2,20})(?=\\p{Lu})");
    private static final Set<String> PERSONAL_TOPICS = Set.of(
            "#city", "#address", "#employer", "#occupation", "#phone", "#email", "#car", "#diet", "#drink", "#school");
    private static final int MAX_CLAIMS = 24;

    private final Slot slot;
    private final String subject;
    private final String attribute;
    private final Map<String, Part> parts = new HashMap<>();
    private final Map<Part, List<String>> narrowing;
    private final boolean personal;

    SlotWords(Slot slot, Analysis analysis) {
        this.slot = slot;
        int cut = slot.name().lastIndexOf(SEPARATOR);
        subject = cut < 0 ? "" : slot.name().substring(0, cut);
        attribute = JOINTS.matcher(slot.name().substring(cut < 0 ? 0 : cut + SEPARATOR.length()))
                .replaceAll(" ");
        values().forEach(value -> add(value, Part.VALUE));
        add(subject, Part.SUBJECT);
        addAttribute();
        slot.cues().forEach(cue -> Sign.wordKeys(cue).forEach(key -> parts.putIfAbsent(key, Part.ATTRIBUTE)));
        slot.cues().forEach(this::addTopic);
        narrowing = parts.entrySet().stream()
                .filter(part -> part.getValue() == Part.QUALIFIER || part.getValue() == Part.SUBJECT)
                .collect(Collectors.groupingBy(
                        Map.Entry::getValue, Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        personal = PERSONAL_TOPICS.stream().anyMatch(parts::containsKey);
        List<Claim> claims = slot.claims();
        for (Claim claim : claims.subList(Math.max(0, claims.size() - MAX_CLAIMS), claims.size())) {
            Memory memory = analysis.memory(claim.memoryId());
            add(claim.span().of(memory.text()), Part.CONTEXT);
            memory.context().trail().forEach(heading -> add(heading, Part.CONTEXT));
        }
    }

    private void addAttribute() {
        // In "day of the launch", the attribute comes first.
        String[] headAndOwner = attribute.split(" of ", 2);
        add(headAndOwner.length > 1 ? headAndOwner[1] : "", Part.QUALIFIER);
        List<Term> terms = Terms.searchable(headAndOwner[0]);
        List<Term> telling =
                terms.stream().filter(term -> !Wording.FILLER.is(term.word())).toList();
        List<Term> words = telling.isEmpty() ? terms : telling;
        words.forEach(word -> parts.put(Sign.keyOf(word), Part.QUALIFIER));
        if (!words.isEmpty()) {
            Term head = words.get(words.size() - 1);
            parts.put(Sign.keyOf(head), Part.ATTRIBUTE);
            addTopic(attribute.substring(0, head.span().end()));
        }
        addTopic(attribute);
    }

    /** "Home city" is about a city, and "home wifi" is not about a home. */
    private void addTopic(String name) {
        Sign.topicsIn(name).stream()
                .filter(topic -> topic.span().end() == name.length() && topic.strength() != Sign.Strength.HINT)
                .forEach(topic -> parts.put(topic.key(), Part.ATTRIBUTE));
    }

    private void add(String text, Part part) {
        Sign.wordKeys(text)
                .forEach(key -> parts.merge(
                        key, part, (known, added) -> known == Part.VALUE && added != Part.CONTEXT ? added : known));
    }

    Slot slot() {
        return slot;
    }

    /** Empty where the slot's name gives none. */
    String subject() {
        return subject;
    }

    String attribute() {
        return attribute;
    }

    Set<String> keys() {
        return parts.keySet();
    }

    @Nullable
    Part partOf(String key) {
        return parts.get(key);
    }

    /** Those of its periods, and then those that a claim names as former. */
    List<String> values() {
        return Stream.concat(
                        slot.periods().stream().map(Period::value),
                        slot.claims().stream().map(Claim::formerValue).filter(Objects::nonNull))
                .toList();
    }

    /** Whether the key is part of its name, or stands for it. */
    boolean names(String key) {
        Part part = parts.get(key);
        return part != null && part.compareTo(Part.SUBJECT) <= 0;
    }

    /** Whether nothing has replaced that value. */
    boolean holds(String value) {
        return slot.periods().stream()
                .anyMatch(period -> !period.replaced() && period.value().equals(value));
    }

    /** The keys hold most of its subject, or of the rest of its attribute's name. */
    boolean isNarrowedBy(Set<String> keys) {
        return Stream.of(Part.QUALIFIER, Part.SUBJECT).anyMatch(part -> {
            List<String> own = narrowing.getOrDefault(part, List.of());
            return !own.isEmpty() && 2 * own.stream().filter(keys::contains).count() > own.size();
        });
    }

    /** @param part the qualifier or the subject */
    boolean has(Part part) {
        return narrowing.containsKey(part);
    }

    boolean knows(String word) {
        return Sign.wordKeys(word).stream().anyMatch(parts::containsKey);
    }

    /** An attribute that everybody has, so that it matters whose is asked for. */
    boolean isPersonal() {
        return personal;
    }
}
