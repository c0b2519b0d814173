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
import ghostlight.slots.notes.reading.Cue;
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

/** Standing lines that still rely on a thing that is gone. All the lines of one thing share one slot and one newer claim. */
public final class Retirements {
    /** A name that so many lines use is a part of the store's everyday language. */
    private static final int MOST_USES = 60;

    private static final double CROWDING = 1;

    private final Notebook notebook;

    public Retirements(Notebook notebook) {
        this.notebook = notebook;
    }

    public List<Link> links() {
        Map<String, Ending> latest = new LinkedHashMap<>();
        for (Entry entry : notebook.entries()) {
            for (Ending ending : entry.isEvidence() ? Ending.in(entry) : List.<Ending>of()) {
                latest.merge(
                        Keys.fold(ending.name()) + ending.where(),
                        ending,
                        (known, next) -> outranks(next, known) ? next : known);
            }
        }
        return latest.values().stream()
                .flatMap(ending -> linksOf(ending).stream())
                .toList();
    }

    private static boolean outranks(Ending next, Ending known) {
        return next.entry().follows(known.entry()) && (known.replacement() == null || next.replacement() != null);
    }

    private List<Link> linksOf(Ending ending) {
        Map<Entry, Span> mentions = mentionsOf(ending.name());
        long usedSince = mentions.entrySet().stream()
                .filter(use -> use.getKey().follows(ending.entry())
                        && !isBeside(use.getKey(), ending)
                        && !knowsItIsGone(use.getKey(), use.getValue()))
                .count();
        double strength = (ending.looksNamed() ? 1.3 : 0.8)
                - 0.7 * Math.min(3, usedSince)
                + (ending.replacement() == null ? 0 : 0.2)
                - Odds.wordiness(ending.entry())
                - (ending.entry().time() == null ? 0.2 : 0);
        double confidence = Odds.of(strength, CROWDING, notebook);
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
        List<Link> links = new ArrayList<>();
        mentions.forEach((entry, mention) -> {
            if (reliesOn(entry, mention, ending)) {
                addLinks(entry, mention, ending, newer, confidence, links);
            }
        });
        return links;
    }

    private void addLinks(Entry entry, Span mention, Ending ending, Claim newer, double confidence, List<Link> links) {
        String place = ending.entry().place();
        String quote = Quotes.of(ending.phrase());
        if (!entry.is(Form.HEADING)) {
            Claim older = entry.claim(
                    reach(entry, mention),
                    newer.slot(),
                    ending.name(),
                    entry.wording().isQuoted(mention) && !standsAlone(entry, mention) ? null : mention);
            links.add(Link.inferred(
                    newer,
                    older,
                    Relation.SUPERSEDES,
                    confidence,
                    Message.of("notes.removed", place, quote, ending.name())));
        }
        if (ending.replacement() == null
                && entry.wording().lead().stems().stream()
                        .allMatch(entry.wording()
                                .passage(mention.start(), mention.end())
                                .stems()::contains)) {
            for (Entry child : notebook.childrenOf(entry)) {
                if (!child.is(Form.HEADING)
                        && ending.entry().mayFollow(child)
                        && !isBeside(child, ending)
                        && !child.wording().whole().isPast()) {
                    Claim older = child.claim(Span.whole(child.memory().text()), newer.slot(), ending.name(), null);
                    links.add(Link.inferred(
                            newer,
                            older,
                            Relation.SUPERSEDES,
                            confidence,
                            Message.of("notes.removedParent", ending.name(), place, quote)));
                }
            }
        }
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

    private Map<Entry, Span> mentionsOf(String name) {
        Map<Entry, Span> mentions = new LinkedHashMap<>();
        for (String spelling : new LinkedHashSet<>(List.of(name, name.replace("-", "")))) {
            List<Entry> uses = Terms.searchable(spelling).stream()
                    .map(Term::stem)
                    .map(notebook.sentry()::uses)
                    .min(Comparator.comparingInt(List::size))
                    .orElse(List.of());
            for (Entry entry : uses.size() > MOST_USES ? List.<Entry>of() : uses) {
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
        Passage clause = entry.wording().clauseAt(mention);
        boolean inPlace = ending.where().stream()
                .allMatch(stem -> entry.wording().stems().contains(stem)
                        || entry.trail().stream()
                                .anyMatch(heading -> heading.stems().contains(stem)));
        boolean story =
                entry.wording().passage(clause.span().start(), mention.end()).isPast()
                        || clause.has(Cue.PAST)
                        || didSomething(clause, mention)
                        || entry.isUnder(Cue.HISTORY, Cue.REMOVED);
        String replacement = ending.replacement();
        return entry.isStanding()
                && ending.entry().mayFollow(entry)
                && inPlace
                && !story
                && !isBeside(entry, ending)
                && !knowsItIsGone(entry, mention)
                && (replacement == null || !Occurrences.contains(entry.wording().text(), replacement));
    }

    private static boolean knowsItIsGone(Entry entry, Span mention) {
        Passage sentence = entry.wording().sentenceAt(mention);
        Passage before = entry.wording().passage(Math.max(0, mention.start() - 12), mention.start());
        return sentence.hasAny(Cue.REMOVED, Cue.HISTORY, Cue.CHANGE) || before.has(Cue.NEGATION);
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
