package ghostlight.app;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.onnx.LocalModels;
import ghostlight.onnx.Purpose;
import ghostlight.slots.Analyser;
import ghostlight.slots.Engine;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.slots.notes.NotesEngine;
import ghostlight.slots.semantic.Scorers;
import ghostlight.slots.semantic.SemanticEngine;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes each engine when it is first chosen, and keeps it with its caches. */
final class Engines implements AutoCloseable {
    private final Folders folders;
    private final LocalModels models;
    private final FactsEngine facts = new FactsEngine();
    private final Engine builtin = new NotesEngine().plus(facts);
    private final Map<EngineChoice, Analyser> analysers = new EnumMap<>(EngineChoice.class);
    private List<Purpose> modelsInUse = List.of();

    Engines(Folders folders) {
        this.folders = folders;
        this.models = new LocalModels(folders.models());
    }

    EngineChoice resolve(@Nullable EngineChoice choice) {
        if (choice != null) {
            return choice;
        }
        return models.usable() ? EngineChoice.MODEL : EngineChoice.BUILTIN;
    }

    /** A model that was installed since the last audit is used from the next. */
    synchronized Analyser analyser(EngineChoice choice) {
        if (choice == EngineChoice.MODEL) {
            List<Purpose> present =
                    Stream.of(Purpose.values()).filter(models::has).toList();
            if (!present.equals(modelsInUse)) {
                analysers.remove(choice);
                modelsInUse = present;
            }
        }
        return analysers.computeIfAbsent(choice, unused -> new Analyser(create(choice)));
    }

    Engine builtin() {
        return builtin;
    }

    private Engine create(EngineChoice choice) {
        if (choice != EngineChoice.MODEL) {
            return builtin;
        }
        if (!models.usable()) {
            throw new GhostlightException(Message.of("app.noModels", folders.models()));
        }
        return new SemanticEngine(builtin, facts, Scorers.in(models));
    }

    /** Frees the loaded models. */
    @Override
    public void close() {
        models.close();
    }
}
