package ghostlight.ui.chain;

import ghostlight.drawing.chain.Chain;
import ghostlight.drawing.chain.ChainPicture;
import ghostlight.drawing.chain.Source;
import ghostlight.i18n.Messages;
import ghostlight.model.Analysis;
import ghostlight.model.Slot;
import ghostlight.ui.canvas.PictureView;
import ghostlight.ui.shared.Shell;
import java.util.List;

/** A slot's values as cards, with the reason on each arrow. */
public final class ChainView extends PictureView {
    private static final Slot NOTHING = new Slot("", "", "", List.of(), List.of(), List.of());

    public ChainView(Shell shell) {
        super(
                shell,
                "chain",
                Messages.text("picture.chain"),
                new ChainPicture(new Chain(NOTHING), value -> Source.NONE));
    }

    public void show(Chain chain, Analysis analysis) {
        setPicture(new ChainPicture(chain, value -> Source.of(value, analysis)));
    }
}
