import abilities from '../../../content/arena/abilities.json' with { type: 'json' };
import difficulties from '../../../content/arena/difficulties.json' with { type: 'json' };
import skyCourt from '../../../content/arena/levels/skyCourt.json' with { type: 'json' };
import monsters from '../../../content/arena/monsters.json' with { type: 'json' };
import rules from '../../../content/arena/rules.json' with { type: 'json' };
import advance from '../../../content/arena/trees/advance.json' with { type: 'json' };
import boss from '../../../content/arena/trees/boss.json' with { type: 'json' };
import grunt from '../../../content/arena/trees/grunt.json' with { type: 'json' };
import gunner from '../../../content/arena/trees/gunner.json' with { type: 'json' };
import search from '../../../content/arena/trees/search.json' with { type: 'json' };
import thunder from '../../../content/arena/trees/thunder.json' with { type: 'json' };
import veteran from '../../../content/arena/trees/veteran.json' with { type: 'json' };

/** The folder content/arena as it ships. */
export const ARENA_CONTENT = {
  rules,
  difficulties,
  abilities,
  monsters,
  trees: { advance, boss, grunt, gunner, search, thunder, veteran },
  levels: { skyCourt },
};
