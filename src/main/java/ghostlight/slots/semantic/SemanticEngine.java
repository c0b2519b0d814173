package ghostlight.slots.semantic;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Relation;
import ghostlight.slots.Engine;
import ghostlight.slots.IndexingEngine;
import ghostlight.slots.Inference;
import ghostlight.slots.Study;
import ghostlight.slots.facts.Dossier;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.slots.semantic.index.Scorers;
import ghostlight.slots.semantic.values.NewValues;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Adds what the built-in engine misses because the wording changed, and drops what it links by chance words. */
public final class SemanticEngine implements IndexingEngine {
    private final Engine builtin;
    private final FactsEngine facts;
    private final List<Scorers> languages;

    /**
     * @param facts the one within {@code builtin}, whose readings are used again
     * @param languages text that none of them reads is left to {@code builtin}
     */
    public SemanticEngine(Engine builtin, FactsEngine facts, List<Scorers> languages) {
        this.builtin = builtin;
        this.facts = facts;
        this.languages = List.copyOf(languages);
    }

    @Override
    public Study study(List<Memory> memories, Instant now, Progress progress) {
        Study byWords = builtin.study(memories, now, progress);
        return new Study(refine(byWords.inference(), memories, progress), byWords.indexes());
    }

    private Inference refine(Inference found, List<Memory> memories, Progress progress) {
        Dossier dossier = facts.dossierOf(memories, progress);
        List<Link> links = new ArrayList<>(found.links());
        for (Scorers scorers : languages) {
            NewValues values = NewValues.in(dossier, links, scorers, progress);
            links.removeAll(values.disputed());
            links.removeAll(ChanceLinks.among(links, memories, scorers, progress));
            addNew(values.links(), links);
        }
        return new Inference(found.claims(), links, found.lapses(), found.doubts());
    }

    /** The word rules have the say on a memory that they replace, and on a pair that they relate. */
    private static void addNew(List<Link> found, List<Link> links) {
        Set<String> replaced = new HashSet<>();
        Set<Set<String>> related = new HashSet<>();
        for (Link link : links) {
            related.add(memoriesOf(link));
            if (link.relation() == Relation.SUPERSEDES) {
                replaced.add(link.older().memoryId());
            }
        }
        found.stream()
                .filter(link -> !related.contains(memoriesOf(link))
                        && replaced.add(link.older().memoryId()))
                .forEach(links::add);
    }

    private static Set<String> memoriesOf(Link link) {
        return Set.copyOf(List.of(link.newer().memoryId(), link.older().memoryId()));
    }
}
