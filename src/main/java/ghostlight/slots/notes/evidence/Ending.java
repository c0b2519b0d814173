package ghostlight.slots.notes.evidence;

import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Markup;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A thing that a line says is gone.
 *
 * @param where words that limit it, as in "deleted from the laptop"
 * @param replacement what took its place, if the line says
 */
record Ending(
        Entry entry,
        Passage phrase,
        String name,
        Set<String> where,
        @Nullable String replacement) {
    private static final Phrases<String> CONTAINERS = Phrases.load(Ending.class, "containers.txt");
    private static final Pattern FILLING = Pattern.compile(
            "(?i)\\b(?:the|an?|our|my|his|her|their|we|i|he|she|it|is|are|was|were|has|have|been|got|and then|so|then)\\b");
    private static final Pattern NEXT_THING = Pattern.compile("\\s(?:and|\\+|&)\\s|[、和与及]|连同");
    private static final Pattern AFTER_NAME =
            Pattern.compile("(?i)\\s(?:from|in|on|for|to|because|after|as|since|at|due|with|by)\\s|[(（:：]");
    private static final Pattern PLACE = Pattern.compile("(?i)\\s(?:from|in|on|for)\\s(?:the\\s)?([\\w.-]+)");
    private static final Pattern LATIN_SUBJECT = Pattern.compile("^\\s*([A-Za-z][\\w.-]+)\\s?(?![的里中上下])\\p{IsHan}");
    private static final Pattern OPENING_NAME =
            Pattern.compile("`?([A-Za-z][\\w.-]+)`? ?(?:\\p{IsHan}|is |was |kept |has )");
    private static final int MOST_WORDS = 3;
    private static final int LONGEST = 40;

    static List<Ending> in(Entry entry) {
        List<Ending> endings = new ArrayList<>();
        for (Statement statement :
                entry.wording().whole().has(Cue.CHANGE) ? entry.statements() : List.<Statement>of()) {
            boolean ends = statement.mode() == Statement.Mode.ENDS;
            Value gone = ends ? statement.value() : statement.former();
            if (gone != null && gone.shape() == Value.Shape.NAME) {
                Set<String> where = statement.isAboutOneSubject() ? subjectOf(statement) : Set.of();
                endings.add(new Ending(
                        entry,
                        entry.wording().clauseAt(gone.span()),
                        gone.text(),
                        where,
                        ends ? null : statement.value().text()));
            }
        }
        for (Passage phrase :
                entry.wording().whole().has(Cue.REMOVED) ? entry.wording().phrases() : List.<Passage>of()) {
            if (isMeant(entry, phrase)) {
                endings.addAll(removedIn(entry, phrase));
            }
        }
        return endings;
    }

    private static Set<String> subjectOf(Statement statement) {
        return Terms.searchable(statement.name()).stream()
                .map(Term::stem)
                .limit(1)
                .collect(Collectors.toSet());
    }

    private static boolean isMeant(Entry entry, Passage phrase) {
        Passage sentence = entry.wording().sentenceAt(phrase.span());
        return phrase.has(Cue.REMOVED)
                && !entry.is(Form.TABLE_ROW)
                && !phrase.negates(Cue.REMOVED)
                && !phrase.hasAny(Cue.OPEN, Cue.RULE, Cue.RECURRING, Cue.NEXT)
                && !entry.wording()
                        .passage(sentence.span().start(), phrase.span().end())
                        .isTentative()
                && !sentence.has(Cue.UNDONE)
                && !entry.isUnder(Cue.OPEN, Cue.NEXT, Cue.HEDGE);
    }

    private static List<Ending> removedIn(Entry entry, Passage phrase) {
        String text = entry.wording().undated();
        Span cue = phrase.spansOf(Cue.REMOVED).get(0);
        String before = text.substring(phrase.span().start(), cue.start());
        String after = text.substring(cue.end(), phrase.span().end());
        Matcher place = PLACE.matcher(after);
        Set<String> where = place.find() ? Terms.stems(bare(place.group(1))) : Set.of();
        String object = AFTER_NAME.split(after, -1)[0];
        List<String> names = object.strip().endsWith("ing") && !before.isBlank() ? List.of() : namesIn(object);
        if (names.isEmpty()) {
            names = subjectsIn(before);
        }
        if (names.isEmpty() && bare(before).isEmpty()) {
            names = sentenceSubject(entry, phrase);
        }
        return names.stream()
                .map(name -> new Ending(entry, phrase, name, where, successorIn(entry, name)))
                .toList();
    }

    /** "Retired pushsite; use release instead" */
    private static @Nullable String successorIn(Entry entry, String name) {
        List<Value> fresh = entry.statements().stream()
                .filter(statement -> statement.mode() == Statement.Mode.CHANGES && statement.former() == null)
                .map(Statement::value)
                .filter(value ->
                        value.shape() == Value.Shape.NAME && !value.text().equalsIgnoreCase(name))
                .toList();
        return fresh.size() == 1 && Scripts.hasHan(fresh.get(0).text()) == Scripts.hasHan(name)
                ? fresh.get(0).text()
                : null;
    }

    /** "pushsite was too slow, removed it" */
    private static List<String> sentenceSubject(Entry entry, Passage phrase) {
        Span sentence = entry.wording().sentenceAt(phrase.span()).span();
        Matcher name = OPENING_NAME
                .matcher(entry.wording().text())
                .region(
                        sentence.start(),
                        Math.max(sentence.start(), phrase.span().start()));
        return name.lookingAt() ? namesIn(name.group(1)) : List.of();
    }

    private static List<String> subjectsIn(String words) {
        String[] labelled = words.split("[:：(（]", -1);
        String own = bare(labelled[labelled.length - 1]).isEmpty() && labelled.length > 1
                ? labelled[labelled.length - 2]
                : labelled[labelled.length - 1];
        Matcher latin = LATIN_SUBJECT.matcher(own.replace("`", ""));
        return latin.find() ? List.of(latin.group(1)) : namesIn(own);
    }

    private static List<String> namesIn(String words) {
        return Stream.of(NEXT_THING.split(words, -1))
                .map(Ending::bare)
                .filter(name -> name.length() > 1
                        && name.length() <= LONGEST
                        && name.split(" ", -1).length <= MOST_WORDS
                        && Character.isLetter(name.charAt(0)))
                .toList();
    }

    /** Without articles and container words, unless those are part of a longer identifier. */
    private static String bare(String words) {
        List<Span> dropped = Stream.concat(
                        CONTAINERS.in(words).stream().map(Phrases.Match::span),
                        FILLING.matcher(words).results().map(match -> new Span(match.start(), match.end())))
                .filter(span -> "-./".indexOf(Scripts.at(words, span.start() - 1)) < 0
                        && "-./".indexOf(Scripts.at(words, span.end())) < 0)
                .toList();
        return Markup.tidy(Markup.blank(words, dropped).replaceAll("[^\\p{L}\\d./_ -]", " "));
    }

    /** Written as no ordinary word is. A capital counts only away from the start of a sentence. */
    boolean looksNamed() {
        boolean marked = name.chars()
                .skip(1)
                .anyMatch(c -> Character.isUpperCase(c) || Character.isDigit(c) || "._-/".indexOf(c) >= 0);
        return marked
                || Character.isUpperCase(name.charAt(0))
                || entry.wording().text().contains("`" + name);
    }
}
