// The engines that other merge games use, at their default settings but with no sleep and no air drag.

import Rapier from "@dimforge/rapier2d-simd-compat";
import type Box2DFactory from "box2d3-wasm";
import Matter from "matter-js";
import { type Engine, type Pose, slabs } from "./scene.ts";

/** Box2D and Rapier are tuned for metres. At this scale the fruit is 0.3 to 2.5 m across. */
const PX = 100;

function pose(x: number, y: number, angle: number): Pose {
  return { x, y, cos: Math.cos(angle), sin: Math.sin(angle) };
}

export async function box2d(): Promise<Engine> {
  // By its file, because the package's entry falls back to a scalar build without a word.
  const simd = new URL("deluxe/Box2D.deluxe.mjs", import.meta.resolve("box2d3-wasm"));
  const load: typeof Box2DFactory = (await import(simd.href)).default;
  const b2 = await load({ pthreadCount: 0 });
  const vector = (x: number, y: number) => new b2.b2Vec2(x / PX, y / PX);
  return {
    name: "Box2D v3",
    start(scene) {
      const [setup, material] = [b2.b2DefaultWorldDef(), b2.b2DefaultShapeDef()];
      Object.assign(setup, { gravity: vector(0, scene.gravity), enableSleep: false });
      material.material = Object.assign(material.material, { friction: scene.friction, restitution: scene.bounce });
      const world = b2.b2CreateWorld(setup);
      const bodyAt = (x: number, y: number, type: (typeof b2.b2BodyType)[keyof typeof b2.b2BodyType]) =>
        b2.b2CreateBody(world, Object.assign(b2.b2DefaultBodyDef(), { type, position: vector(x, y) }));
      for (const [x, y, width, height] of slabs(scene)) {
        b2.b2CreatePolygonShape(
          bodyAt(x, y, b2.b2BodyType.b2_staticBody),
          material,
          b2.b2MakeBox(width / PX, height / PX),
        );
      }
      const bodies = scene.pieces.map((piece) => {
        const body = bodyAt(piece.x, piece.y, b2.b2BodyType.b2_dynamicBody);
        for (const [x, y, radius] of piece.circles) {
          b2.b2CreateCircleShape(
            body,
            material,
            Object.assign(new b2.b2Circle(), { center: vector(x, y), radius: radius / PX }),
          );
        }
        return body;
      });
      return {
        step: () => b2.b2World_Step(world, 1 / 60, 4),
        poses: () =>
          bodies.map((body) => {
            const [at, turn] = [b2.b2Body_GetPosition(body), b2.b2Body_GetRotation(body)];
            return { x: at.x * PX, y: at.y * PX, cos: turn.c, sin: turn.s };
          }),
        free: () => b2.b2DestroyWorld(world),
      };
    },
  };
}

export async function rapier(): Promise<Engine> {
  await Rapier.init();
  return {
    name: "Rapier",
    start(scene) {
      const world = new Rapier.World({ x: 0, y: scene.gravity / PX });
      const attach = (shape: Rapier.ColliderDesc, x: number, y: number, body?: Rapier.RigidBody) =>
        world.createCollider(
          shape
            .setTranslation(x / PX, y / PX)
            .setFriction(scene.friction)
            .setRestitution(scene.bounce),
          body,
        );
      for (const [x, y, width, height] of slabs(scene))
        attach(Rapier.ColliderDesc.cuboid(width / PX, height / PX), x, y);
      const bodies = scene.pieces.map((piece) => {
        const setup = Rapier.RigidBodyDesc.dynamic().setTranslation(piece.x / PX, piece.y / PX);
        const body = world.createRigidBody(setup.setCanSleep(false));
        for (const [x, y, radius] of piece.circles) attach(Rapier.ColliderDesc.ball(radius / PX), x, y, body);
        return body;
      });
      return {
        step: () => world.step(),
        poses: () => bodies.map((body) => pose(body.translation().x * PX, body.translation().y * PX, body.rotation())),
        free: () => world.free(),
      };
    },
  };
}

export function matter(): Engine {
  return {
    name: "Matter",
    start(scene) {
      // Its gravity is in px/ms².
      const engine = Matter.Engine.create({ gravity: { x: 0, y: scene.gravity, scale: 1e-6 }, enableSleeping: false });
      const material = { friction: scene.friction, restitution: scene.bounce, frictionAir: 0 };
      const walls = slabs(scene).map(([x, y, w, h]) => Matter.Bodies.rectangle(x, y, 2 * w, 2 * h, { isStatic: true }));
      const pieces = scene.pieces.map((piece) => {
        const parts = piece.circles.map(([x, y, r]) => Matter.Bodies.circle(piece.x + x, piece.y + y, r, material));
        const body = parts.length === 1 ? parts[0] : Matter.Body.create({ parts, ...material });
        return { body, origin: Matter.Vector.sub(piece, body.position) };
      });
      Matter.Composite.add(engine.world, [...walls, ...pieces.map(({ body }) => body)]);
      return {
        step: () => Matter.Engine.update(engine, 1000 / 60),
        poses: () =>
          pieces.map(({ body, origin }) => {
            const { x, y } = Matter.Vector.add(body.position, Matter.Vector.rotate(origin, body.angle));
            return pose(x, y, body.angle);
          }),
        free: () => Matter.Engine.clear(engine),
      };
    },
  };
}
