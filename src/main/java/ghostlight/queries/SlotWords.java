package ghostlight.queries;

import ghostlight.language.Memo;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Period;
import ghostlight.model.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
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

    /** Cues and headings recur in thousands of slots. */
    private static final Memo<List<String>> KEYS = new Memo<>(text -> List.copyOf(Sign.wordKeys(text)));

    private static final Memo<List<String>> TOPICS = new Memo<>(SlotWords::topicsNamedBy);

    private final Slot slot;
    private final List<Memory> sources;
    private final String subject;
    private final String attribute;
    private final Map<String, Part> parts;
    private final boolean personal;
    private final @Nullable String person;

    SlotWords(Slot slot, Analysis analysis) {
        this.slot = slot;
        sources = sourcesOf(slot, analysis);
        int cut = slot.name().lastIndexOf(SEPARATOR);
        subject = cut < 0 ? "" : slot.name().substring(0, cut);
        attribute = JOINTS.matcher(slot.name().substring(cut < 0 ? 0 : cut + SEPARATOR.length()))
                .replaceAll(" ");
        Map<String, Part> found = new HashMap<>();
        values().forEach(value -> add(KEYS.of(value), Part.VALUE, found));
        add(KEYS.of(subject), Part.SUBJECT, found);
        addAttribute(found);
        slot.cues().forEach(cue -> KEYS.of(cue).forEach(key -> found.putIfAbsent(key, Part.ATTRIBUTE)));
        slot.cues().forEach(cue -> addTopic(cue, found));
        personal = PERSONAL_TOPICS.stream().anyMatch(found::containsKey);
        person = personal && !Wording.SOMEONE.occursIn(subject) ? Keys.fold(subject) : null;
        for (Claim claim : latestClaims(slot)) {
            Memory memory = analysis.memory(claim.memoryId());
            add(Sign.wordKeys(claim.span().of(memory.text())), Part.CONTEXT, found);
            memory.context().trail().forEach(heading -> add(KEYS.of(heading), Part.CONTEXT, found));
        }
        parts = Map.copyOf(found);
    }

    private SlotWords(SlotWords same, Slot slot, List<Memory> sources) {
        this.slot = slot;
        this.sources = sources;
        subject = same.subject;
        attribute = same.attribute;
        parts = same.parts;
        personal = same.personal;
        person = same.person;
    }

    /** For the slot as a later analysis has it. Its words are read again only if they can have changed. */
    SlotWords updatedTo(Slot now, Analysis analysis) {
        List<Memory> memories = sourcesOf(now, analysis);
        boolean same = now.name().equals(slot.name())
                && now.cues().equals(slot.cues())
                && now.periods().equals(slot.periods());
        for (int i = 0; same && i < memories.size(); i++) {
            same = memories.get(i).text().equals(sources.get(i).text())
                    && memories.get(i).context().equals(sources.get(i).context());
        }
        return same ? new SlotWords(this, now, memories) : new SlotWords(now, analysis);
    }

    private static List<Memory> sourcesOf(Slot slot, Analysis analysis) {
        List<Claim> claims = latestClaims(slot);
        List<Memory> memories = new ArrayList<>(claims.size());
        claims.forEach(claim -> memories.add(analysis.memory(claim.memoryId())));
        return memories;
    }

    private static List<Claim> latestClaims(Slot slot) {
        List<Claim> claims = slot.claims();
        return claims.subList(Math.max(0, claims.size() - MAX_CLAIMS), claims.size());
    }

    private void addAttribute(Map<String, Part> parts) {
        // In "day of the launch", the attribute comes first.
        String[] headAndOwner = attribute.split(" of ", 2);
        add(KEYS.of(headAndOwner.length > 1 ? headAndOwner[1] : ""), Part.QUALIFIER, parts);
        List<Term> terms = Terms.searchable(headAndOwner[0]);
        List<Term> telling =
                terms.stream().filter(term -> !Wording.FILLER.is(term.word())).toList();
        List<Term> words = telling.isEmpty() ? terms : telling;
        words.forEach(word -> parts.put(Sign.keyOf(word), Part.QUALIFIER));
        if (!words.isEmpty()) {
            Term head = words.get(words.size() - 1);
            parts.put(Sign.keyOf(head), Part.ATTRIBUTE);
            addTopic(attribute.substring(0, head.span().end()), parts);
        }
        addTopic(attribute, parts);
    }

    private static void addTopic(String name, Map<String, Part> parts) {
        TOPICS.of(name).forEach(topic -> parts.put(topic, Part.ATTRIBUTE));
    }

    /** "Home city" is about a city, and "home wifi" is not about a home. */
    private static List<String> topicsNamedBy(String name) {
        return Sign.topicsIn(name).stream()
                .filter(topic -> topic.span().end() == name.length() && topic.strength() != Sign.Strength.HINT)
                .map(Sign::key)
                .toList();
    }

    private static void add(Collection<String> keys, Part part, Map<String, Part> parts) {
        keys.forEach(key ->
                parts.merge(key, part, (known, added) -> known == Part.VALUE && added != Part.CONTEXT ? added : known));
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
        return holdMost(keys, Part.QUALIFIER) || holdMost(keys, Part.SUBJECT);
    }

    private boolean holdMost(Set<String> keys, Part part) {
        int balance = 0;
        for (Map.Entry<String, Part> own : parts.entrySet()) {
            if (own.getValue() == part) {
                balance += keys.contains(own.getKey()) ? 1 : -1;
            }
        }
        return balance > 0;
    }

    /** @param part the qualifier or the subject */
    boolean has(Part part) {
        return parts.containsValue(part);
    }

    boolean knows(String word) {
        return Sign.wordKeys(word).stream().anyMatch(parts::containsKey);
    }

    /** An attribute that everybody has, so that it matters whose is asked for. */
    boolean isPersonal() {
        return personal;
    }

    /** Whose personal attribute it is, folded; null if it is none, or just someone's. */
    @Nullable
    String person() {
        return person;
    }
}
