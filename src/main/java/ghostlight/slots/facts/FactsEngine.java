package ghostlight.slots.facts;

import ghostlight.language.Memo;
import ghostlight.model.AllCores;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.slots.IndexingEngine;
import ghostlight.slots.Inference;
import ghostlight.slots.ScopeIndex;
import ghostlight.slots.Study;
import ghostlight.slots.facts.figures.Figures;
import ghostlight.slots.facts.habits.Habits;
import ghostlight.slots.facts.profile.Profiles;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.tasks.Tasks;
import ghostlight.slots.facts.tastes.Tastes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Infers slots and links from statements about people, with no download and no network. */
public final class FactsEngine implements IndexingEngine {

    private static final int BATCH = 1_000;

    private final Memo<Reading> readings = new Memo<>(Reading::of);

    @Override
    public Study study(List<Memory> memories, Instant now, Progress progress) {
        Dossier dossier = dossierOf(memories, progress);
        return new Study(infer(dossier), List.of(new Index(dossier)));
    }

    private final class Index implements ScopeIndex {
        private final Dossier whole;

        Index(Dossier whole) {
            this.whole = whole;
        }

        /** Statements about people find each other by their slots, or by words that the notes engine has indexed. */
        @Override
        public Collection<String> near(Memory memory) {
            return List.of();
        }

        @Override
        public Inference infer(List<Memory> part, Instant now) {
            List<Memory> prose = proseOf(part);
            return FactsEngine.infer(whole.part(prose, read(prose, Progress.NONE)));
        }
    }

    private static Inference infer(Dossier dossier) {
        Rarity rarity = dossier.rarity();
        Inference profiles = Profiles.infer(dossier.said(Reading::facts), dossier.memories(), dossier.people());
        List<Link> links = new ArrayList<>(profiles.links());
        addNew(Tastes.link(dossier.said(Reading::tastes), rarity), links);
        addNew(Tasks.link(dossier.said(Reading::tasks), rarity), links);
        addNew(Figures.link(dossier.figures(), rarity), links);
        addNew(Habits.link(dossier.said(Reading::habits), rarity), links);
        return new Inference(profiles.claims(), links, List.of(), List.of());
    }

    public Dossier dossierOf(List<Memory> memories, Progress progress) {
        List<Memory> prose = proseOf(memories);
        readings.makeRoomFor(prose.size());
        return new Dossier(prose, read(prose, progress));
    }

    private List<Reading> read(List<Memory> prose, Progress progress) {
        List<Reading> read = new ArrayList<>();
        AllCores.map(
                prose.size(),
                BATCH,
                at -> readings.of(prose.get(at).text()),
                read::add,
                done -> progress.report(Message.of("facts.reading"), (double) done / prose.size()));
        return read;
    }

    /** Adds the links whose older clause no earlier reader has accounted for. */
    private static void addNew(List<Link> found, List<Link> links) {
        Set<List<Object>> linked = new HashSet<>();
        links.forEach(link -> linked.add(clauseOf(link)));
        found.stream().filter(link -> !linked.contains(clauseOf(link))).forEach(links::add);
    }

    private static List<Object> clauseOf(Link link) {
        return List.of(link.older().memoryId(), link.older().span());
    }

    private static List<Memory> proseOf(List<Memory> memories) {
        return memories.stream()
                .filter(memory -> memory.form() != Form.CODE && memory.standing() != Standing.ARCHIVE)
                .toList();
    }
}
