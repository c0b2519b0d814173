package ghostlight.slots.semantic;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.slots.Engine;
import ghostlight.slots.IndexingEngine;
import ghostlight.slots.Inference;
import ghostlight.slots.Study;
import ghostlight.slots.facts.Dossier;
import ghostlight.slots.facts.FactsEngine;
import java.time.Instant;
import java.util.List;

/** Adds what the built-in engine misses because the wording changed. */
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
        Dossier dossier = facts.dossierOf(memories, progress);
        WordLinks known = new WordLinks(byWords.inference().links());
        List<Link> added = languages.stream()
                .flatMap(scorers -> NewValues.in(dossier, known, scorers, ValueOdds.FITTED, progress).stream())
                .toList();
        return new Study(
                byWords.inference().plus(new Inference(List.of(), added, List.of(), List.of())), byWords.indexes());
    }
}
