import type { ComponentChildren, VNode } from "preact";

interface CardProps {
  title: string;
  children: ComponentChildren;
  /** Shown at the end of the title's line. */
  aside?: ComponentChildren;
  id?: string;
}

/** A titled part of a page. */
export function Card({ title, children, aside, id }: CardProps): VNode {
  return (
    <section class="card" aria-label={title} id={id}>
      <div class="title">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
