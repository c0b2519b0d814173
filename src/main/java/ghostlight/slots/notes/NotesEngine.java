package ghostlight.slots.notes;

import ghostlight.language.Memo;
import ghostlight.model.Background;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.slots.IndexingEngine;
import ghostlight.slots.Inference;
import ghostlight.slots.ScopeIndex;
import ghostlight.slots.Study;
import ghostlight.slots.notes.doubts.Doubts;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Vicinity;
import ghostlight.slots.notes.leads.Leads;
import ghostlight.slots.notes.odds.Odds;
import ghostlight.slots.notes.reading.Wording;
import ghostlight.slots.notes.values.Circumstances;
import ghostlight.slots.notes.values.PlainValues;
import java.time.Instant;
import java.util.Collection;
import java.util.List;

/** The built-in inference for an agent's working notes: settings, versions, statuses, tools and plans. */
public final class NotesEngine implements IndexingEngine {
    private static final Odds ODDS = Odds.fitted();

    private final Memo<Wording> wordings = new Memo<>(Wording::new);

    @Override
    public Study study(List<Memory> memories, Instant now, Progress progress) {
        Notebook notebook = new Notebook(memories, now, wordings, progress);
        return new Study(infer(notebook), List.of(new Index(notebook)));
    }

    private record Index(Notebook whole) implements ScopeIndex {
        @Override
        public Collection<String> near(Memory memory) {
            return Vicinity.of(memory, whole);
        }

        @Override
        public Inference infer(List<Memory> part, Instant now) {
            return NotesEngine.infer(whole.part(part, now));
        }
    }

    private static Inference infer(Notebook notebook) {
        try (Background<Inference> plain = new Background<>(unused -> PlainValues.in(notebook))) {
            Leads leads = new Leads(notebook, ODDS);
            Inference rest =
                    new Inference(List.of(), Circumstances.in(notebook), List.of(), Doubts.in(notebook, leads));
            return leads.addTo(plain.get()).plus(rest);
        }
    }
}
