package etude;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.StringJoiner;

/** Looks in each class, once the compiler knows its types, for the usual misuses of Java. */
final class Slips extends TreePathScanner<Void, Void> implements TaskListener {
    /** Equal booleans and ASCII characters are always one object, so they are left out. */
    private static final List<String> BOXED =
            List.of("java.lang.Integer", "java.lang.Long", "java.lang.Double", "java.lang.String");

    /** A JSON list of slips, each a list of its kind, its line and its details. */
    final StringJoiner found = new StringJoiner(",", "[", "]");

    private final Trees trees;
    private int continues;

    Slips(JavacTask task) {
        trees = Trees.instance(task);
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getSourceFile().getName().endsWith(Trace.SOLUTION)) {
            try {
                scan(trees.getPath(event.getTypeElement()), null);
            } catch (RuntimeException unfamiliarTree) {
                // A remark is not worth failing the build for.
            }
        }
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void unused) {
        if (tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO) {
            String type = typeOf(tree.getLeftOperand());
            if (BOXED.contains(type) && type.equals(typeOf(tree.getRightOperand()))) {
                add("boxed-equality", tree, "," + Json.quote(type.substring("java.lang.".length())));
            }
        }
        return super.visitBinary(tree, null);
    }

    @Override
    public Void visitContinue(ContinueTree tree, Void unused) {
        continues++;
        return null;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        int continuesBefore = continues;
        super.scan(tree, null);
        if (continues == continuesBefore && alwaysReturns(bodyOf(tree))) {
            add("return-in-loop", tree, "");
        }
        return null;
    }

    /** Null unless the tree is a loop. */
    private static StatementTree bodyOf(Tree tree) {
        if (tree instanceof ForLoopTree) {
            return ((ForLoopTree) tree).getStatement();
        }
        if (tree instanceof EnhancedForLoopTree) {
            return ((EnhancedForLoopTree) tree).getStatement();
        }
        return tree instanceof WhileLoopTree ? ((WhileLoopTree) tree).getStatement() : null;
    }

    private static boolean alwaysReturns(StatementTree tree) {
        if (tree instanceof BlockTree) {
            List<? extends StatementTree> statements = ((BlockTree) tree).getStatements();
            return !statements.isEmpty() && alwaysReturns(statements.get(statements.size() - 1));
        }
        if (tree instanceof IfTree) {
            IfTree choice = (IfTree) tree;
            return alwaysReturns(choice.getThenStatement()) && alwaysReturns(choice.getElseStatement());
        }
        return tree != null && tree.getKind() == Tree.Kind.RETURN;
    }

    private String typeOf(ExpressionTree operand) {
        return String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), operand)));
    }

    private void add(String kind, Tree tree, String details) {
        CompilationUnitTree file = getCurrentPath().getCompilationUnit();
        long line = file.getLineMap().getLineNumber(trees.getSourcePositions().getStartPosition(file, tree));
        found.add("[" + Json.quote(kind) + ",\"" + line + "\"" + details + "]");
    }
}
