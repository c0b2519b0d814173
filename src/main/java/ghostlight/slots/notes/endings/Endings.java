package ghostlight.slots.notes.endings;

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
import ghostlight.slots.notes.evidence.Lead;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.evidence.SlotNames;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.KeyWord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Standing lines that may still rely on a thing that is gone. All the lines of one thing share one slot and one newer claim. */
public final class Endings {
    /** A word that so many lines use is a part of the store's everyday language. */
    private static final int MOST_USES = 60;

    private static final int MOST_USES_OF_IDENTIFIER = 800;

    private final Notebook notebook;

    public Endings(Notebook notebook) {
        this.notebook = notebook;
    }

    public void search(Consumer<Lead> found) {
        Map<String, List<Ending>> byName = new LinkedHashMap<>();
        notebook.flatMap(
                notebook.entries(),
                entry -> entry.isEvidence() ? EndingReader.in(entry) : List.<Ending>of(),
                ending -> byName.computeIfAbsent(Keys.fold(ending.name()), unused -> new ArrayList<>())
                        .add(ending));
        byName.values().forEach(endings -> search(endings, found));
    }

    private void search(List<Ending> endings, Consumer<Lead> found) {
        Collection<Mention> mentions = isALabel(endings.get(0).name()) ? List.of() : mentionsOf(endings.get(0));
        if (mentions.stream().noneMatch(mention -> mention.entry().isStanding())) {
            return;
        }
        Map<Set<String>, Ending> latest = new LinkedHashMap<>();
        endings.forEach(
                ending -> latest.merge(ending.where(), ending, (known, next) -> outranks(next, known) ? next : known));
        int tellings = (int) endings.stream().map(Ending::entry).distinct().count();
        for (Ending ending : latest.values()) {
            Fate fate = Fate.of(ending, tellings, mentions);
            mentions.stream()
                    .filter(mention -> mention.isOutdatedBy(ending))
                    .forEach(mention -> addLeads(mention, fate, found));
        }
    }

    private Collection<Mention> mentionsOf(Ending ending) {
        Sentry sentry = notebook.sentry();
        Map<Entry, Mention> mentions = new LinkedHashMap<>();
        for (String spelling :
                new LinkedHashSet<>(List.of(ending.name(), ending.name().replace("-", "")))) {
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
                        .ifPresent(span -> mentions.putIfAbsent(entry, new Mention(entry, span)));
            }
        }
        return mentions.values();
    }

    /** A Chinese name is also the end of a longer one: 数据日报 is a 日报. */
    private static Optional<Span> find(String text, String name) {
        if (!Scripts.hasHan(name)) {
            return Occurrences.find(text, name).stream().findFirst();
        }
        int at = text.indexOf(name);
        return at < 0 ? Optional.empty() : Optional.of(new Span(at, at + name.length()));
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

    private void addLeads(Mention mention, Fate fate, Consumer<Lead> found) {
        Ending ending = fate.ending();
        String place = ending.entry().place();
        if (!mention.entry().is(Form.HEADING)) {
            found.accept(lead(
                    mention.entry(),
                    mention.reach(),
                    mention.replaceable(),
                    ending,
                    fate.cluesFor(mention, notebook),
                    () -> Message.of(
                            "notes.removed",
                            place,
                            Quotes.of(ending.entry().wording().whole(), ending.phrase()),
                            ending.name())));
        }
        if (mention.opensItsLine() && ending.replacement() == null) {
            for (Entry child : notebook.childrenOf(mention.entry())) {
                if (goesWithItsParent(child, ending)) {
                    found.accept(lead(
                            child,
                            Span.whole(child.memory().text()),
                            null,
                            ending,
                            fate.cluesFor(mention, notebook).with(Clue.UNDER_THE_THING, true),
                            () -> Message.of("notes.removedParent", ending.name(), place, Quotes.of(ending.phrase()))));
                }
            }
        }
    }

    private static boolean goesWithItsParent(Entry child, Ending ending) {
        return !child.is(Form.HEADING)
                && !child.is(Form.CODE)
                && ending.entry().mayFollow(child)
                && !ending.isWrittenWith(child)
                && !child.wording().whole().isPast();
    }

    private static Lead lead(
            Entry line, Span words, @Nullable Span value, Ending ending, Clues clues, Supplier<Message> reason) {
        return new Lead(
                Suspicion.REMOVED, line, words, ending.entry(), ending.phrase().span(), clues, confidence -> {
                    SlotKey slot = SlotNames.key("thing", ending.name());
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
}
