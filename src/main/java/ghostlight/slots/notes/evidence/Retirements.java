package ghostlight.slots.notes.evidence;

import ghostlight.language.Occurrences;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.KeyWord;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Standing lines that may still rely on a thing that is gone. All the lines of one thing share one slot and one newer claim. */
final class Retirements {
    /** A word that so many lines use is a part of the store's everyday language. */
    private static final int MOST_USES = 60;

    private static final int MOST_USES_OF_IDENTIFIER = 800;
    private static final int NEGATION_REACH = 12;
    /** With this share of its mentions after its end, a thing may well be back. */
    private static final double STILL_IN_USE = 0.3;

    /**
     * What became of a name.
     *
     * @param tellings how many lines say that it is gone
     * @param daysUsedSince on how many later days it is spoken of as if it were not
     * @param shareUsedSince those mentions' share of all
     */
    private record Fate(Ending ending, int tellings, long daysUsedSince, double shareUsedSince) {}

    private final Notebook notebook;

    Retirements(Notebook notebook) {
        this.notebook = notebook;
    }

    void search(Consumer<Lead> found) {
        Map<String, List<Ending>> byName = new LinkedHashMap<>();
        notebook.flatMap(
                notebook.entries(),
                entry -> entry.isEvidence() ? Ending.in(entry) : List.<Ending>of(),
                ending -> byName.computeIfAbsent(Keys.fold(ending.name()), unused -> new ArrayList<>())
                        .add(ending));
        byName.values().forEach(endings -> search(endings, found));
    }

    private void search(List<Ending> endings, Consumer<Lead> found) {
        Map<Entry, Span> mentions = isALabel(endings.get(0).name()) ? Map.of() : mentionsOf(endings.get(0));
        if (mentions.keySet().stream().noneMatch(Entry::isStanding)) {
            return;
        }
        Map<Set<String>, Ending> latest = new LinkedHashMap<>();
        endings.forEach(
                ending -> latest.merge(ending.where(), ending, (known, next) -> outranks(next, known) ? next : known));
        int tellings = (int) endings.stream().map(Ending::entry).distinct().count();
        for (Ending ending : latest.values()) {
            List<Entry> since = mentions.entrySet().stream()
                    .filter(use -> use.getKey().follows(ending.entry())
                            && !isBeside(use.getKey(), ending)
                            && !knowsItIsGone(use.getKey(), use.getValue()))
                    .map(Map.Entry::getKey)
                    .toList();
            Fate fate = new Fate(
                    ending,
                    tellings,
                    since.stream().map(Entry::time).distinct().count(),
                    since.size() / (double) mentions.size());
            mentions.forEach((entry, mention) -> {
                if (reliesOn(entry, mention, ending)) {
                    addLeads(entry, mention, fate, found);
                }
            });
        }
    }

    /** 删除原因 heads the reasons for a removal, and removes no reason. */
    private static boolean isALabel(String name) {
        return Key.of(name).is(KeyWord.LABEL);
    }

    private static boolean outranks(Ending next, Ending known) {
        if (next.guessed() != known.guessed()) {
            return known.guessed();
        }
        return next.entry().follows(known.entry())
                && !next.entry().isBeside(known.entry())
                && (known.replacement() == null || next.replacement() != null);
    }

    private void addLeads(Entry entry, Span mention, Fate fate, Consumer<Lead> found) {
        Ending ending = fate.ending();
        String place = ending.entry().place();
        boolean namedFirst = entry.wording().passage(0, mention.start()).stems().isEmpty();
        if (!entry.is(Form.HEADING)) {
            Span value = entry.wording().isQuoted(mention) && !standsAlone(entry, mention) ? null : mention;
            found.accept(lead(
                    entry,
                    reach(entry, mention),
                    value,
                    ending,
                    clues(entry, mention, fate).with(Clue.NAMED_FIRST, namedFirst),
                    () -> Message.of(
                            "notes.removed",
                            place,
                            Quotes.of(ending.entry().wording().whole(), ending.phrase()),
                            ending.name())));
        }
        for (Entry child : namedFirst && ending.replacement() == null ? notebook.childrenOf(entry) : List.<Entry>of()) {
            if (!child.is(Form.HEADING)
                    && !child.is(Form.CODE)
                    && ending.entry().mayFollow(child)
                    && !isBeside(child, ending)
                    && !child.wording().whole().isPast()) {
                Clues clues =
                        clues(entry, mention, fate).with(Clue.NAMED_FIRST, true).with(Clue.UNDER_THE_THING, true);
                found.accept(lead(
                        child,
                        Span.whole(child.memory().text()),
                        null,
                        ending,
                        clues,
                        () -> Message.of("notes.removedParent", ending.name(), place, Quotes.of(ending.phrase()))));
            }
        }
    }

    private Clues clues(Entry entry, Span mention, Fate fate) {
        Ending ending = fate.ending();
        Set<String> shared =
                Overlap.common(entry.wording().stems(), ending.entry().wording().stems());
        return Overlap.circumstances(entry, ending.entry(), notebook)
                .with(Clue.SHARED_WORDS, Math.min(3, notebook.sentry().weight(shared)) / 2)
                .with(Clue.IDENTIFIER, ending.isIdentifier())
                .with(
                        Clue.PROPER_NAME,
                        ending.isProperName(mention.of(entry.wording().text())))
                .with(Clue.GUESSED_NAME, ending.guessed())
                .with(Clue.VAGUE_VERB, ending.phrase().has(Cue.VAGUE))
                .with(
                        Clue.HAS_SUCCESSOR,
                        ending.replacement() != null
                                || ending.entry().wording().whole().has(Cue.CHANGE))
                .with(Clue.SAID_AGAIN, Math.log(Math.min(4, fate.tellings())))
                .with(Clue.USED_SINCE, Math.min(2, fate.daysUsedSince()) / 2.0)
                .with(Clue.MOSTLY_USED_SINCE, Math.min(1, 4 * fate.shareUsedSince()))
                .with(
                        Clue.GONE_ELSEWHERE,
                        !ending.where().isEmpty() && ending.where().stream().noneMatch(entry::knows))
                .with(
                        Clue.SIBLING,
                        Siblings.areNamedIn(
                                entry,
                                entry.wording()
                                        .passage(
                                                mention.start(),
                                                entry.wording()
                                                        .phraseAt(mention)
                                                        .span()
                                                        .end()),
                                ending.entry()))
                .with(Clue.SUMMARY, entry.isSummary())
                .with(
                        Clue.TELLS_OF_THE_PAST,
                        entry.wording().sentenceAt(mention).isPast())
                .onlyAskIf(fate.shareUsedSince() >= STILL_IN_USE
                        || (ending.phrase().has(Cue.VAGUE)
                                && (ending.guessed()
                                        || ending.isCommonNoun(
                                                mention.of(entry.wording().text())))))
                .tiedIf(ending.isSpelledAsIdentifier()
                        && ending.isAllItsLineSays()
                        && Overlap.isBrief(entry)
                        && !isAReport(entry, mention)
                        && !ending.guessed()
                        && fate.daysUsedSince() <= 1
                        && ending.entry().time() != null
                        && !ending.phrase().has(Cue.VAGUE));
    }

    /** It tells of a fault or of work done, and stays true of its day. */
    private static boolean isAReport(Entry entry, Span mention) {
        return entry.wording().sentenceAt(mention).isPast()
                || entry.wording().whole().has(Cue.LACK)
                || entry.isUnder(Cue.DONE, Cue.LACK)
                || (entry.wording().isLabelled()
                        && Key.of(entry.wording().lead().text()).is(KeyWord.LABEL));
    }

    private static Lead lead(
            Entry line, Span words, @Nullable Span value, Ending ending, Clues clues, Supplier<Message> reason) {
        return new Lead(
                Suspicion.REMOVED, line, words, ending.entry(), ending.phrase().span(), clues, confidence -> {
                    SlotKey slot = Quotes.slot("thing", ending.name());
                    String replacement = ending.replacement();
                    Claim newer = new Claim(
                            ending.entry().id(),
                            ending.phrase().span(),
                            slot,
                            replacement == null ? ending.name() : replacement,
                            null,
                            replacement == null ? null : ending.name(),
                            replacement == null,
                            ending.entry().time());
                    return Lead.asserting(List.of(Link.inferred(
                            newer,
                            line.claim(words, slot, ending.name(), value),
                            Relation.SUPERSEDES,
                            confidence,
                            reason.get())));
                });
    }

    private static boolean standsAlone(Entry entry, Span mention) {
        return !entry.wording().isQuoted(new Span(Math.max(0, mention.start() - 2), mention.end()))
                && !entry.wording().isQuoted(new Span(mention.start(), mention.end() + 2));
    }

    /** One name in a list goes alone; otherwise the rule that it is part of goes. */
    private static Span reach(Entry entry, Span mention) {
        Wording wording = entry.wording();
        Passage phrase = wording.phraseAt(mention);
        if (phrase.terms().stream().allMatch(term -> term.span().overlaps(mention))
                && !phrase.span().overlaps(wording.lead().span())) {
            return phrase.span();
        }
        return entry.isSummary()
                ? phrase.span()
                : wording.sentences().size() == 1
                        ? Span.whole(entry.memory().text())
                        : wording.sentenceAt(mention).span();
    }

    private Map<Entry, Span> mentionsOf(Ending ending) {
        Map<Entry, Span> mentions = new LinkedHashMap<>();
        for (String spelling :
                new LinkedHashSet<>(List.of(ending.name(), ending.name().replace("-", "")))) {
            Sentry sentry = notebook.sentry();
            List<Entry> uses = Terms.searchable(spelling).stream()
                    .map(Term::stem)
                    .min(Comparator.comparingInt(sentry::useCount))
                    .filter(rarest ->
                            sentry.useCount(rarest) <= (ending.isIdentifier() ? MOST_USES_OF_IDENTIFIER : MOST_USES))
                    .map(sentry::uses)
                    .orElse(List.of());
            for (Entry entry : uses) {
                find(entry.wording().text(), spelling)
                        .filter(span -> !entry.isRetired())
                        .ifPresent(span -> mentions.putIfAbsent(entry, span));
            }
        }
        return mentions;
    }

    /** A Chinese name is also the end of a longer one: 数据日报 is a 日报. */
    private static Optional<Span> find(String text, String name) {
        int at = Scripts.hasHan(name) ? text.indexOf(name) : -1;
        return at >= 0
                ? Optional.of(new Span(at, at + name.length()))
                : Scripts.hasHan(name)
                        ? Optional.empty()
                        : Occurrences.find(text, name).stream().findFirst();
    }

    private static boolean reliesOn(Entry entry, Span mention, Ending ending) {
        if (!entry.isStanding() || !ending.entry().mayFollow(entry) || isBeside(entry, ending)) {
            return false;
        }
        Passage clause = entry.wording().clauseAt(mention);
        boolean story = (clause.has(Cue.PAST) && !entry.wording().folded().contains(" be "))
                || didSomething(clause, mention)
                || (!entry.is(Form.HEADING) && OpenItem.opensWith(entry, Cue.SOLVED))
                || entry.isUnder(Cue.HISTORY, Cue.REMOVED);
        String replacement = ending.replacement();
        return !story
                && !knowsItIsGone(entry, mention)
                && (replacement == null || !Occurrences.contains(entry.wording().text(), replacement));
    }

    private static boolean knowsItIsGone(Entry entry, Span mention) {
        Passage before = entry.wording().passage(Math.max(0, mention.start() - NEGATION_REACH), mention.start());
        return entry.wording().sentenceAt(mention).hasAny(Cue.REMOVED, Cue.DROPPED, Cue.HISTORY, Cue.CHANGE)
                || before.has(Cue.NEGATION);
    }

    /** Written with the news itself: in its section or its topic, and not before it. */
    private static boolean isBeside(Entry entry, Ending ending) {
        Entry news = ending.entry();
        boolean together = entry.sharesTopicWith(news) || (entry.sharesFileWith(news) && !entry.isStanding());
        return entry.isBeside(news) || (together && Objects.equals(entry.time(), news.time()));
    }

    /** "mister-2 flooded the bench" */
    private static boolean didSomething(Passage clause, Span mention) {
        return clause.terms().stream()
                        .filter(term -> term.span().start() == mention.end() + 1)
                        .anyMatch(Term::isPastForm)
                && !clause.hasAny(Cue.RULE, Cue.RECURRING);
    }
}
