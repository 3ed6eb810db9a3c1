import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Field, Table } from '../../engine/tables.ts';
import { EntityLink, Fact, type Section, type Subject } from './parts.tsx';

function Value({ subject, field, value }: { subject: Subject; field: Field; value: number }): JSX.Element {
  if (field.isReference) return <EntityLink {...subject} id={subject.world.entities.resolve(value)} />;
  return <span>{field.names?.[value] ?? Number(value.toFixed(2))}</span>;
}

function ComponentFields({ subject, table }: { subject: Subject; table: Table }): JSX.Element {
  const isOpen = useSignal(false);
  const store = subject.world.stores.of(table);
  const fields = Object.entries(table.fields).filter(([name]) => isOpen.value && name !== 'has');
  return (
    <details class="component" onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>{table.name}</summary>
      {fields.map(([name, field]) => (
        <Fact name={name}>
          {Array.from(
            store[name].subarray(subject.id * field.width, (subject.id + 1) * field.width),
            (value) => (
              <Value subject={subject} field={field} value={value} />
            ),
          )}
        </Fact>
      ))}
    </details>
  );
}

/** Read from the declarations, so a new component or field needs nothing here. */
export const COMPONENTS: Section = {
  title: ({ world }) => world.content.text.debugger.components,
  isFor: () => true,
  Body(subject) {
    const { stores } = subject.world;
    const carried = stores.tables.filter((table) => table.isComponent && stores.of(table).has[subject.id]);
    return (
      <div class="components">
        {carried.map((table) => (
          <ComponentFields key={table.name} subject={subject} table={table} />
        ))}
      </div>
    );
  },
};
