package ghostlight.app;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.slots.Analyser;
import ghostlight.slots.Engine;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.slots.notes.NotesEngine;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes each engine when it is first chosen, and keeps it with its caches. */
final class Engines {
    private final Folders folders;
    private final Map<EngineChoice, Analyser> analysers = new EnumMap<>(EngineChoice.class);

    Engines(Folders folders) {
        this.folders = folders;
    }

    EngineChoice resolve(@Nullable EngineChoice choice) {
        return choice != null ? choice : EngineChoice.BUILTIN;
    }

    synchronized Analyser analyser(EngineChoice choice) {
        return analysers.computeIfAbsent(choice, unused -> new Analyser(create(choice)));
    }

    private Engine create(EngineChoice choice) {
        if (choice == EngineChoice.MODEL) {
            throw new GhostlightException(Message.of("app.noModels", folders.models()));
        }
        return new NotesEngine().plus(new FactsEngine());
    }
}
