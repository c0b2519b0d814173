package ghostlight.slots.semantic;

import ghostlight.language.Scripts;
import ghostlight.model.Progress;
import ghostlight.onnx.Embedder;
import ghostlight.onnx.Entailment;
import ghostlight.onnx.LocalModels;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The models for texts in one language. Chinese has no entailment model. */
public record Scorers(
        boolean chinese, Embedder embedder, @Nullable Entailment entailment) {
    /** Those for English, and those for Chinese if the folder has a multilingual embedder. */
    public static List<Scorers> in(LocalModels models) {
        List<Scorers> scorers = new ArrayList<>();
        scorers.add(new Scorers(false, models.english(), models.entailment().orElse(null)));
        models.multilingual().ifPresent(embedder -> scorers.add(new Scorers(true, embedder, null)));
        return scorers;
    }

    boolean reads(String text) {
        return Scripts.hasHan(text) == chinese;
    }

    Vectors embed(Collection<String> texts, Progress progress) {
        List<String> distinct = texts.stream().distinct().toList();
        return new Vectors(distinct, embedder.embed(distinct, progress));
    }
}
