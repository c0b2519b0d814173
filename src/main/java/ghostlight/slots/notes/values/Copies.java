package ghostlight.slots.notes.values;

import ghostlight.language.Occurrences;
import ghostlight.language.Term;
import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Ground;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the other places in a topic that repeat an old value: its description, its index line, a later paragraph. */
final class Copies {
    private static final int SHORTEST_TELLING_VALUE = 3;

    private final Notebook notebook;
    private final Set<List<String>> searched = new HashSet<>();

    Copies(Notebook notebook) {
        this.notebook = notebook;
    }

    List<Link> of(Stated older, Stated newer, Link link) {
        String topic = older.entry().memory().context().topic();
        if (topic == null
                || older.ends()
                || !searched.add(
                        List.of(topic, link.older().slot().key(), older.value().normal()))) {
            return List.of();
        }
        List<Link> links = new ArrayList<>();
        for (Entry entry : notebook.topicOf(older.entry())) {
            for (Span value :
                    Occurrences.find(entry.wording().text(), older.value().text())) {
                if (entry.isStanding() && entry.position() != newer.entry().position() && isCopy(entry, value, older)) {
                    Claim copy = entry.claim(
                            entry.wording().clauseAt(value).span(),
                            link.older().slot(),
                            link.older().value(),
                            value);
                    links.add(Ground.COPY.link(
                            link.newer(),
                            copy,
                            older.value().text(),
                            older.entry().place(),
                            newer.entry().place(),
                            newer.value().text()));
                }
            }
        }
        return links;
    }

    private static boolean isCopy(Entry entry, Span value, Stated older) {
        Passage clause = entry.wording().clauseAt(value);
        boolean givenAsFormer = entry.wording().quantities().stream()
                .anyMatch(quantity -> quantity.former() && quantity.span().overlaps(value));
        if (givenAsFormer
                || clause.hasAny(Cue.HISTORY, Cue.CHANGE, Cue.PAST)
                || (entry.position() == older.entry().position()
                        && value.overlaps(older.value().span()))) {
            return false;
        }
        boolean summary = entry.isSummary();
        boolean ofAnotherKey = !summary
                && entry.statements().stream()
                        .anyMatch(other -> other.value().span().overlaps(value)
                                && !other.loose()
                                && !other.key()
                                        .parts()
                                        .equals(older.statement().key().parts()));
        boolean telling = value.length() >= SHORTEST_TELLING_VALUE
                && !older.value().shape().isState();
        boolean onSubject = !Collections.disjoint(clause.stems(), wordsBeside(older));
        return !ofAnotherKey && (telling || (summary && onSubject));
    }

    private static Set<String> wordsBeside(Stated stated) {
        return stated.entry().wording().terms().stream()
                .filter(term -> !term.span().overlaps(stated.value().span()))
                .map(Term::stem)
                .collect(Collectors.toSet());
    }
}
