package ghostlight.slots.notes.endings;

import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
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

/** Reads which things a line says are gone: removed, given up or swapped for another. */
final class EndingReader {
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
    private static final Pattern OPENING_NAME = Pattern.compile(
            "\\s*`?([A-Za-z][\\w.-]+(?=`? ?(?:\\p{IsHan}|is |was |kept |has ))|\\p{IsHan}{2,5}(?:-\\w+)?(?=[的 ]))");
    private static final Pattern ASIDE_ENDS = Pattern.compile("[\\s)）]*");
    /** "push-site (too slow, removed)" */
    private static final Pattern NAME_BEFORE_ASIDE =
            Pattern.compile("(?<![\\w./-])(\\p{Alpha}\\p{Alnum}*(?:[_.-]\\p{Alnum}+){1,6})`? ?[(（][^)）]{0,30}$");

    private static final Pattern REPLACES = Pattern.compile("\\breplace[sd] (?:the (?:old )?)?`?(\\w+(?:[_./-]\\w+)+)");
    private static final List<String> SWAP_OR_LEAVE =
            List.of(" left", "swapped", "replace", "traded", "换", "改用", "切", "迁");

    private EndingReader() {}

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
        return SWAP_OR_LEAVE.stream().anyMatch(words::contains);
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
        Set<String> where =
                place.find() ? stemsOf(ThingNames.bare(place.group(place.group(1) == null ? 2 : 1))) : Set.of();
        List<String> names = namesAround(entry, phrase, before, after);
        Stream<Ending> named =
                names.stream().map(name -> new Ending(entry, phrase, name, where, successorIn(entry, name), false));
        Stream<Ending> guessed = IDENTIFIER
                .matcher(names.isEmpty() ? before + " " + objectIn(after) : objectIn(after))
                .results()
                .map(match -> ThingNames.lastSegment(match.group()))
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
            return ThingNames.in(list.group(1).replaceAll("[/,，]", "、"));
        }
        Matcher aside = NAME_BEFORE_ASIDE
                .matcher(entry.wording().text())
                .region(0, phrase.span().start() + before.length());
        if (ASIDE_ENDS.matcher(after).matches() && aside.find()) {
            return List.of(aside.group(1));
        }
        String object = objectIn(after);
        List<String> names = object.strip().endsWith("ing") && !before.isBlank() ? List.of() : ThingNames.in(object);
        if (names.isEmpty()) {
            names = ThingNames.subjectsIn(before);
        }
        return names.isEmpty() && ThingNames.bare(before).isEmpty() ? sentenceSubject(entry, phrase) : names;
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
                    .map(old -> new Ending(entry, phrase, ThingNames.lastSegment(old.group(1)), Set.of(), null, true))
                    .toList();
        }
        String old = swap.group("old") != null ? swap.group("old") : Objects.toString(swap.group("han"), "");
        List<String> names = old.isEmpty() ? sentenceSubject(entry, phrase) : ThingNames.in(old);
        String successor = swap.group("fresh");
        // "state 从 A 迁到 B" ends A for the state only.
        Set<String> where = swap.group("han") == null
                ? Set.of()
                : stemsOf(
                        ThingNames.bare(phrase.text().substring(0, swap.start()).replaceFirst("^.*[:：]", "")));
        return names.stream()
                .filter(name -> !name.equalsIgnoreCase(successor))
                .map(name ->
                        new Ending(entry, phrase, name, where, names.size() == 1 ? successor : null, old.isEmpty()))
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
        return name.lookingAt() ? ThingNames.in(name.group(1)) : List.of();
    }
}
