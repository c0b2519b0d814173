package ghostlight.slots.notes.evidence;

import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Markup;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
 * @param guessed the name only stands near the word of removal
 */
record Ending(
        Entry entry,
        Passage phrase,
        String name,
        Set<String> where,
        @Nullable String replacement,
        boolean guessed) {
    private static final Phrases<String> CONTAINERS = Phrases.load(Ending.class, "containers.txt");
    private static final Pattern FILLING = Pattern.compile(
            "(?i)\\b(?:the|an?|our|my|his|her|their|we|i|he|she|it|is|are|was|were|has|have|been|got|and then|so|then)\\b");
    private static final Pattern NEXT_THING = Pattern.compile("\\s(?:and|\\+|&)\\s|[、和与及]|连同");
    private static final Pattern AFTER_NAME =
            Pattern.compile("(?i)\\s(?:from|in|on|for|to|because|after|as|since|at|due|with|by)\\s|[(（:：]");
    private static final Pattern PLACE =
            Pattern.compile("(?i)\\s(?:from|in|on|for)\\s+(?!good)((?:[\\w.'-]+ *){1,3})|从\\s?(.{1,30}?)\\s?[中里上]");
    private static final Pattern HABIT = Pattern.compile("\\b(?:every|each|usually)\\b|每次|定期|自动");
    private static final Pattern PERSON_LEFT =
            Pattern.compile("^(\\p{Lu}\\p{Ll}+) left(?: on | last | yesterday| today| the (?:team|company|project)|$)");
    private static final Pattern IDENTIFIER = Pattern.compile(
            "(?<![\\w./-])(?:(?<=`)[\\w./~-]{2,120}(?=`)|\\p{Alpha}[\\p{Alnum}]*(?:[_.-]\\p{Alnum}+){1,6}|\\p{Alpha}{1,20}\\d{1,4})");
    private static final Pattern BRACKETED_LIST =
            Pattern.compile("^[^(（]{0,16}\\d[^(（]{0,16}[(（]([^)）]{0,40}[/、,，][^)）]{1,80})[)）]");
    private static final Pattern SWAP = Pattern.compile(
            "(?i)(?:\\b(?:swapped|replaced|traded) (?:out )?(?<old>.{2,50}?) (?:for|with) (?:the |an? )?"
                    + "|(?:[把从](?<han>.{2,30}?))?(?:替换[为成]|换[成为用]|改用|切换?到|迁移?到) ?)`?(?<fresh>\\p{Alpha}[\\w.-]*\\w)");
    private static final Pattern LATIN_SUBJECT = Pattern.compile("^\\s*([A-Za-z][\\w.-]+)\\s?(?![的里中上下])\\p{IsHan}");
    private static final Pattern OPENING_NAME = Pattern.compile(
            "\\s*`?([A-Za-z][\\w.-]+(?=`? ?(?:\\p{IsHan}|is |was |kept |has ))|\\p{IsHan}{2,5}(?:-\\w+)?(?=[的 ]))");
    private static final Pattern REPLACES = Pattern.compile("\\breplace[sd] (?:the (?:old )?)?`?(\\w+(?:[_./-]\\w+)+)");
    private static final List<String> SIGNS = List.of(" left", "swapped", "replace", "traded", "换", "改用", "切", "迁");
    private static final Pattern PROPER_NAME = Pattern.compile("\\p{Lu}\\p{Ll}+");
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-z]+");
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
                        ends ? null : statement.value().text(),
                        false));
            }
        }
        if (entry.wording().whole().hasAny(Cue.REMOVED, Cue.DROPPED, Cue.CHANGE)
                || entry.wording().folded().contains(" left")) {
            for (Passage phrase : entry.wording().phrases()) {
                if (mayEnd(phrase) && isMeant(entry, phrase)) {
                    endings.addAll(removedIn(entry, phrase));
                    endings.addAll(swappedIn(entry, phrase));
                }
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

    /** A cheap test that spares most phrases the patterns. */
    private static boolean mayEnd(Passage phrase) {
        if (phrase.hasAny(Cue.REMOVED, Cue.DROPPED)) {
            return true;
        }
        String words = Scripts.fold(phrase.text());
        return SIGNS.stream().anyMatch(words::contains);
    }

    private static boolean isMeant(Entry entry, Passage phrase) {
        Passage sentence = entry.wording().sentenceAt(phrase.span());
        return !phrase.negates(Cue.REMOVED)
                && !phrase.negates(Cue.DROPPED)
                && !phrase.negates(Cue.CHANGE)
                && !phrase.hasAny(Cue.OPEN, Cue.RULE, Cue.NEXT)
                && !HABIT.matcher(phrase.span().of(entry.wording().folded())).find()
                && !entry.wording()
                        .passage(sentence.span().start(), phrase.span().end())
                        .isTentative()
                && !sentence.has(Cue.UNDONE)
                && !entry.isUnder(Cue.OPEN, Cue.NEXT, Cue.HEDGE);
    }

    private static List<Ending> removedIn(Entry entry, Passage phrase) {
        String text = entry.wording().undated();
        List<Span> cues = phrase.spansOf(phrase.has(Cue.REMOVED) ? Cue.REMOVED : Cue.DROPPED);
        if (cues.isEmpty()) {
            Matcher person = PERSON_LEFT.matcher(phrase.text());
            return person.find()
                    ? List.of(new Ending(entry, phrase, person.group(1), Set.of(), null, true))
                    : List.of();
        }
        String before = text.substring(phrase.span().start(), cues.get(0).start());
        String after = text.substring(cues.get(0).end(), phrase.span().end());
        Matcher place = PLACE.matcher(phrase.span().of(text));
        Set<String> where = place.find() ? stemsOf(bare(place.group(place.group(1) == null ? 2 : 1))) : Set.of();
        List<String> names = namesAround(entry, phrase, before, after);
        Stream<Ending> named =
                names.stream().map(name -> new Ending(entry, phrase, name, where, successorIn(entry, name), false));
        Stream<Ending> guessed = IDENTIFIER
                .matcher(names.isEmpty() ? before + " " + objectIn(after) : objectIn(after))
                .results()
                .map(match -> lastSegment(match.group()))
                .filter(name -> name.length() > 1 && !names.contains(name))
                .map(name -> new Ending(entry, phrase, name, where, null, true));
        return Stream.concat(named, guessed).toList();
    }

    private static String objectIn(String after) {
        return AFTER_NAME.split(after, -1)[0];
    }

    private static Set<String> stemsOf(String words) {
        return Terms.searchable(words).stream().map(Term::stem).collect(Collectors.toSet());
    }

    private static List<String> namesAround(Entry entry, Passage phrase, String before, String after) {
        Matcher list = BRACKETED_LIST.matcher(after);
        if (list.find()) {
            return namesIn(list.group(1).replaceAll("[/,，]", "、"));
        }
        String object = objectIn(after);
        List<String> names = object.strip().endsWith("ing") && !before.isBlank() ? List.of() : namesIn(object);
        if (names.isEmpty()) {
            names = subjectsIn(before);
        }
        return names.isEmpty() && bare(before).isEmpty() ? sentenceSubject(entry, phrase) : names;
    }

    /** "Swapped black and isort for ruff", 把 A 换成 B, and "A is too slow, 改用 B". */
    private static List<Ending> swappedIn(Entry entry, Passage phrase) {
        if (!phrase.has(Cue.CHANGE)) {
            return List.of();
        }
        Matcher swap = SWAP.matcher(phrase.span().of(entry.wording().undated()));
        if (!swap.find()) {
            return REPLACES.matcher(phrase.text())
                    .results()
                    .map(old -> new Ending(entry, phrase, lastSegment(old.group(1)), Set.of(), null, true))
                    .toList();
        }
        String old = swap.group("old") != null ? swap.group("old") : Objects.toString(swap.group("han"), "");
        List<String> names = old.isEmpty() ? sentenceSubject(entry, phrase) : namesIn(old);
        String successor = swap.group("fresh");
        // "state 从 A 迁到 B" ends A for the state only.
        Set<String> where = swap.group("han") == null
                ? Set.of()
                : stemsOf(bare(phrase.text().substring(0, swap.start()).replaceFirst("^.*[:：]", "")));
        return names.stream()
                .filter(name -> !name.equalsIgnoreCase(successor))
                .map(name ->
                        new Ending(entry, phrase, name, where, names.size() == 1 ? successor : null, old.isEmpty()))
                .toList();
    }

    /** A file goes by its own name, wherever it lies. */
    private static String lastSegment(String path) {
        String[] segments = path.split("/", 0);
        return segments.length == 0 || (segments.length == 1 && path.endsWith("/"))
                ? path
                : segments[segments.length - 1];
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
        List<String> listed =
                Stream.of(NEXT_THING.split(words, -1)).map(Ending::bare).toList();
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

    /** Written as no ordinary word is. */
    boolean isIdentifier() {
        return isSpelledAsIdentifier() || entry.wording().text().contains("`" + name);
    }

    /** A line that names the thing again, or runs on, may tell of one copy or one use of it. */
    boolean isAllItsLineSays() {
        String text = entry.wording().text();
        return Overlap.isBrief(entry) && !name.contains(" ") && text.indexOf(name) == text.lastIndexOf(name);
    }

    boolean isSpelledAsIdentifier() {
        return name.length() > "v2".length()
                && name.chars().skip(1).anyMatch(c -> Character.isDigit(c) || "._-/".indexOf(c) >= 0);
    }

    /** In "Electrician cancelled", the capital only opens the sentence. */
    boolean isCommonNoun(String mention) {
        return !isIdentifier() && Character.isUpperCase(name.charAt(0)) && Character.isLowerCase(mention.charAt(0));
    }

    /** A capital at the start of a sentence counts only if the line that mentions it has one too. */
    boolean isProperName(String mention) {
        return Character.isUpperCase(name.charAt(0)) && Character.isUpperCase(mention.charAt(0));
    }
}
